code: fr
name: French
genders: [masculine, feminine]
onsets:
  # A vowel or a mute h elides the word before it; y counts only where it sounds as a vowel.
  - match: "[aàâäeéèêëiîïoôöuùûüœæh]|y[^aeiouéèô]|yeu"
    except: [onze, onzième, oui, ouistiti, ouija, uhlan, ululement]
    except_file: aspirated_h.txt
    forms:
      {le: "l'", la: "l'", de: "d'", que: "qu'", ce: cet, ma: mon, ta: ton, sa: son,
       beau: bel, nouveau: nouvel, vieux: vieil}
contractions: {de le: du, à le: au}
determiners:
  - le|la
  - du|la
  - au|la
  - un|une
  - ce|cette
  - son|sa
  - mon|ma
  - aucun|aucune
  - quel|quelle
  - chaque|chaque
  - notre|notre
  - leur|leur
before_verbs: [je, tu, il, elle, "on", nous, vous, ils, elles, ne, se, me, te, qui, ça, cela]
endings:
  masculine: [age, ment, eau, isme, oir, ier, et, at, in, ail, ard, o, um, us]
  feminine: [tion, sion, xion, té, ette, ance, ence, ure, ie, ise, ade, ude, elle, esse, ière, ine, ée, aison]
# Wikipedia extracts often lose their dates and measures: "né le à Paris", "construit en." Others are
# cut at an abbreviation, or keep the number of a footnote.
holes: >-
  \b(en|le|la|les|du|de|des|au|aux|à|vers|entre|et|par|pour|dont|si|que|soit|d'environ)[,.;:)]|'[ ,.]|
  \b(du|le|au|en|de|des|à|vers|entre|d'environ)\s(et|ou|à|au|aux|par|dans|pour|avec|sur|en|lors|contre|après)\b|
  \b(du|le|au|de|des|d'environ|un|une)\s(de|du|des|d'|est|a|qui|sous|chez)\b|\b(le|au|du|en)\s(le|les|il|elle)\b|
  \b(le|du|au)\s(suivant|face|siècle)\b|\sà\s(d'altitude|de\s(long|large|haut))|\(wp\)|\.\s(Le|La|Les|Il|Elle|En)\s|
  ^(Le|Les|En|Du|Au|De|À|Vers|Entre|Dès|Depuis|Avant|Après\sle)(,|\s(et|ou|à|au|aux|il|elle|le\sle|suivant)\b)|\s/\s|[a-zé]{3}\d|
  \b(le|du|au|des|aux)\s(jusqu|depuis|lorsqu|quand|où|mais|puis|vers|entre|selon|pendant|durant|ainsi|afin|comme|que?|avant|av|ne|se|sont|ont|fut|était|après)\b|
  \b(de|à|sur|entre|environ)\s(\(|%|km|m\s|°|habitants\b)|\b(au|du|le)\s\(|\bet\s(et|ou)\b|
  \b(la|les|sa|cette)\s(de|du|des|d'|à|et)\b|\.\d+[A-Z]|\b(av|apr?|env|cf|pp?|vol|M|Ste?)\.$|^\w*\d,
