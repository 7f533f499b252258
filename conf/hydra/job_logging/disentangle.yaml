# Messages go to stderr, so that stdout holds results alone.
version: 1
formatters:
  dated:
    format: "[%(asctime)s][%(name)s][%(levelname)s] - %(message)s"
handlers:
  console:
    class: disentangle.display.console.Handler
  file:
    class: logging.FileHandler
    formatter: dated
    encoding: utf-8
    filename: ${hydra.runtime.output_dir}/${hydra.job.name}.log
root:
  level: WARNING
  handlers: [console, file]
loggers:
  disentangle:
    level: INFO
  disentangle.scores:  # the terminal gets them in the summary
    handlers: [file]
    propagate: false
disable_existing_loggers: false
