code: de
name: German
genders: [masculine, feminine, neuter]
capitalises_nouns: true
contractions: {von dem: vom, in dem: im, zu dem: zum, zu der: zur, an dem: am, bei dem: beim}
determiners:
  - der|die|das
  - den|die|das
  - dem|der|dem
  - ein|eine|ein
  - einen|eine|ein
  - einem|einer|einem
  - dieser|diese|dieses
  - diesen|diese|dieses
  - diesem|dieser|diesem
  - kein|keine|kein
  - keinen|keine|kein
  - zum|zur|zum
  - im|der|im
  - vom|der|vom
  - am|der|am
  - beim|der|beim
endings:
  masculine: [ismus, ling, or, er, ich, ig]
  feminine: [ung, heit, keit, schaft, ion, tät, ik, ur, ei, enz, anz, e]
  neuter: [chen, lein, ment, um, ma, en]
