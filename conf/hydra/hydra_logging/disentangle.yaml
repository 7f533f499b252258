# Messages go to stderr, so that stdout holds results alone.
version: 1
handlers:
  console:
    class: disentangle.display.console.Handler
root:
  level: WARNING
  handlers: [console]
loggers:
  disentangle:
    level: INFO
disable_existing_loggers: false
