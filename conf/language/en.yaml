# For the command stereotypes alone.
code: en
