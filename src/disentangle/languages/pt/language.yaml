code: pt
name: Portuguese
genders: [masculine, feminine]
# No onsets: no determiner changes with the noun's first sound.
contractions:
  {de o: do, de a: da, em o: "no", em a: na, a o: ao, a a: à, por o: pelo, por a: pela,
   em um: num, em uma: numa, de este: deste, de esta: desta, em este: neste, em esta: nesta,
   de esse: desse, de essa: dessa, em esse: nesse, em essa: nessa, de aquele: daquele, de aquela: daquela,
   em aquele: naquele, em aquela: naquela, a aquele: àquele, a aquela: àquela}
determiners:
  - o|a
  - do|da
  - no|na
  - ao|à
  - pelo|pela
  - um|uma
  - num|numa
  - este|esta
  - deste|desta
  - neste|nesta
  - esse|essa
  - desse|dessa
  - nesse|nessa
  - aquele|aquela
  - outro|outra
  - algum|alguma
  - nenhum|nenhuma
  - seu|sua
  - meu|minha
  - nosso|nossa
  - cujo|cuja
  - cada|cada
  - qualquer|qualquer
before_verbs: [não, nunca, eu, tu, ele, ela, você, nós, eles, elas, quem, ninguém]
endings:
  masculine: [o, or, ume, im, om, um, el, al, il]
  feminine: [a, ã, ção, são, xão, dão, dade, tude, gem, ez, ice, ite]
# Words lost in extraction ("nasceu em , no Porto"), and two sentences joined at an abbreviation.
holes: >-
  (?<![\w-])(o|os|as|do|da|dos|das|de|ao|em|no|na|por|com|e|entre)[,.;:)]|
  \b(do|da|ao|em|no|na|de)\s(e|em|por|com|é)\s|\.\s(O|A|Os|As|Em|No|Na|Por)\s
