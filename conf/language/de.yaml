code: de
