plurals: (ung|heit|keit|schaft|tion)en$
abbreviations: [Dr, Prof, St, Nr, Hr, Fr, bzw, ca, vgl, sog, geb, gest, Chr, Jh, Mio, Mrd, Abs, Art, Bd, evtl, ggf, inkl, Hl, hl]
ordinal_stops: true
broken: >-
  \b(im|am|vom|zum|zur|beim|ins|des|der|dem|den|das|die|seit|bis|und|ab)\s\d{1,2}\.$|^(Jahrhunderts?|Jahrtausends?)\b|
  \b(etwa|rund|knapp|ungefähr|circa)\s(Euro|Meter|Metern|Kilometer|Kilometern|km|Einwohner|Einwohnern|Hektar|Prozent)\b
