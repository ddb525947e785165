# How people write the names of licences. Case, accents, spaces and hyphens do not count.
# A licence's id and the names in its own file are always read: they need no entry here.

# Each family is the start of its ids: `Apache` stands for `Apache-2.0`.
families:
  0BSD: [0bsd, zero clause bsd, bsd zero clause, bsd 0 clause, bsd 0, bsd zero, 0 clause bsd]
  AGPL: [agpl, affero, affero gpl, affero general public, affero gnu gpl, gnu affero gpl,
    publique générale affero, publique générale gnu affero]
  Apache: [apache, apache software, asl]
  BSD: [bsd, berkeley software distribution]
  BSD-2-Clause: [bsd 2 clause, bsd 2 clauses, bsd à 2 clauses, bsd à deux clauses, bsd deux clauses, bsd 2, 2 clause bsd,
    two clause bsd, simplified bsd, bsd simplified, bsd simplifiée, freebsd, bsd 2 clause simplified]
  BSD-3-Clause: [bsd 3 clause, bsd 3 clauses, bsd à 3 clauses, bsd à trois clauses, bsd trois clauses, bsd 3, 3 clause bsd,
    three clause bsd, new bsd, bsd new, revised bsd, modified bsd, bsd modifiée, nouvelle bsd,
    nouvelle licence bsd, bsd 3 clause new or revised]
  BSD-4-Clause: [bsd 4 clause, bsd 4 clauses, bsd à 4 clauses, bsd à quatre clauses, bsd quatre clauses, bsd 4, 4 clause bsd,
    four clause bsd, original bsd, old bsd, bsd originale, bsd 4 clause original or old]
  BSL: [boost, boost software, logicielle boost]
  BUSL: [busl, business source]
  CC0: [cc0, cco, cc ø, cc zero, creative commons zero, creative commons 0]
  CC-PDM: [pdm, cc pdm, public domain mark, marque du domaine public, marque domaine public]
  CECILL: [cecill]
  CECILL-B: [cecill b]
  CECILL-C: [cecill c]
  CERN-OHL: [cern ohl, cern open hardware]
  CERN-OHL-S: [cern ohl s]
  Elastic: [elastic, el]
  EPL: [epl, eclipse, eclipse public, publique eclipse]
  etalab: [etalab, etalab open license, etalab open licence, licence ouverte, open licence, lo, lo ol, licence ouverte open licence]
  EUPL: [eupl, european union public, publique de l'union européenne]
  GFDL: [gfdl, fdl, free documentation, documentation libre]
  GPL: [gpl, general public, publique générale]
  ISC: [isc]
  JSON: [json]
  LAL: [lal, art libre, free art, fal]
  LGPL: [lgpl, lesser gpl, lesser gnu gpl, lesser general public, library general public,
    lesser gnu general public, library gpl, publique générale limitée, publique générale gnu limitée,
    publique générale amoindrie, publique générale gnu amoindrie]
  MIT: [mit, expat, mit expat, mit x11]
  MIT-0: [mit 0, mit no attribution, mit sans attribution, mit zero]
  MPL: [mpl, mozilla, mozilla public, publique mozilla]
  ODbL: [odbl, odc odbl, open database, open data commons open database, base de données ouverte]
  ODC-By: [odc by, odc attribution, open data commons attribution]
  OFL: [ofl, sil ofl, open font, sil open font]
  OGL-UK: [ogl, ogl uk, uk ogl, open government, uk open government]
  PDDL: [pddl, odc pddl, public domain dedication and license, public domain dedication and licence,
    open data commons public domain dedication and license, open data commons public domain dedication license]
  PolyForm: [polyform]
  PolyForm-Noncommercial: [polyform noncommercial, polyform nc, polyform non commerciale]
  SSPL: [sspl, server side public]
  Unlicense: [unlicense, unlicence]
  WTFPL: [wtfpl, do what the fuck you want to public, do what the f ck you want to public]
  Zlib: [zlib, zlib libpng]
  all-rights-reserved: [all rights reserved, tous droits réservés, tout droit réservé, tous droit réservés,
    reproduction interdite, toute reproduction interdite]
  public-domain: [public domain, domaine public]

# Whole texts that name one licence, or that must not be taken for one.
alone:
  all-rights-reserved: [©, copyright, c, droit d'auteur, droits d'auteur, droit d'auteur classique,
    no licence, no license, sans licence, aucune licence, pas de licence, droits réservés]
  BUSL-1.1: [bsl 1.1]
  CERN-OHL-S-2.0: [cern open hardware licence version 2 strongly reciprocal, cern ohl v2 strongly reciprocal]

# Families with one version only: it may go unsaid.
one-version: [BSL, BUSL, CC0, CC-PDM, CERN-OHL-S, ODbL, ODC-By, PDDL, PolyForm-Noncommercial, SSPL]
# Versions that a text carries, though its id has none.
unwritten-versions: {WTFPL: "2", CECILL-B: "1", CECILL-C: "1"}
# Also the names of places, firms and things: in a sentence, they need "licence" or a version.
everyday: [apache, asl, boost, eclipse, el, elastic, etalab, expat, fal, freebsd, general public, isc,
  json, lal, lo, mit, mozilla, open database, open licence, open government, art libre, free art, pdm, cco, zlib]
# Tools that are often described as "public domain".
dedications: [0BSD, CC0, CC-PDM, PDDL, Unlicense, WTFPL]

words:
  cc: [cc, creative commons, creative common, creatives commons, creativ commons, some rights reserved,
    certains droits réservés, no rights reserved, aucun droit réservé]
  BY: [by, attribution, paternité]
  NC: [nc, noncommercial, non commerciale, pas d'utilisation commerciale, pas d'usage commercial,
    no commercial use, sans utilisation commerciale, utilisation non commerciale]
  ND: [nd, noderivatives, noderivs, noderiv, no derivative, no derivative works, pas de modification,
    pas de modifications, pas d'oeuvre dérivée, pas de travaux dérivés]
  SA: [sa, sharealike, partage dans les mêmes conditions, partage à l'identique,
    partage des conditions initiales à l'identique, partage des conditions à l'identique]
  later: [+, or later, or later version, or any later version, and later, or newer, or higher, or above,
    or greater, ou ultérieure, ou ultérieur, ou version ultérieure, ou toute version ultérieure,
    ou plus, ou plus récente, ou supérieure, et suivantes, ou suivante, ou suivantes, et ultérieures,
    later, ultérieure, ultérieures]
  only: [only, seulement, uniquement, seule]
  licence: [licence, license, licences, licenses, licensed, lisence, lisense, liscence, licencse, licence du]
  version: [v, ver, version, versions]
  # Words that may stand inside a name and change nothing.
  filler: [gnu, the, la, le, l, a, an, une, of, de type, type, international, internationale, unported,
    generic, générique, non transposé, non transposée, universal, universel, deed, legal code, public,
    publique, agreement, contrat, free software, logiciel libre, de logiciel libre, either, dedication,
    transfert dans le, as published by the free software foundation,
    telle que publiée par la free software foundation, osi approved, spdx, identifier]
  # Words that end the rest of a sentence and start a name, or the reverse.
  link: [under, sous, via, par, from, selon, terms, termes, termes de, in, dans, en, is, est, see, voir, copyright, ©]
  negation: [not, pas, non, no, never, jamais, ni, nor, sans, without, isn, formerly, anciennement,
    incompatible, compatible, like, similar, inspirée, n'est plus, plus sous, ne sera plus]
  # Words that change a licence's terms, or name one that the library lacks.
  alarm: [except, sauf, exception, exceptions, commons clause, commercial, commerciale, commerciaux,
    commercially, educational use, personal use, usage personnel, usage pédagogique, no attribution,
    sans attribution, igo, sampling, proprietary, propriétaire, cddl, artistic license, dual, double licence,
    derivatives, derivs, alike, identique, mêmes conditions, strongly reciprocal, weakly reciprocal,
    sans modification, sans modifications, variant, variante, requirement, specific, invariants, invariant,
    interdit, interdite, interdits, interdites, forbidden, prohibited, non profit, non lucratif,
    bientôt, soon, entrera, tombera, will enter, in the us, in the usa, in the united states]
  royalty-free: [libre de droit, libre de droits, libres de droit, libres de droits, royalty free]

# With no licence named, these say only that someone holds the rights.
owned: [©, copyright, unlicensed, proprietary, propriétaire]

# Set phrases of notices (patterns, without accents) and what each is read as.
set-phrases:
  - ['sauf (?:mention|indication)s? (?:explicites? )?contraires?', ' ; ']
  - ['(?:except where|unless) otherwise (?:noted|stated|indicated|specified)', ' ; ']
  - ['you may not use this file except in compliance with the licen[cs]e', ' ; ']
  - ['if a copy of the MPL was not distributed with this file', ' ; ']
  - ['reutilisation autorisee', ' ']
  - ['(?:de )?paternite creative commons', 'Creative Commons BY']

# Creative Commons licences before 4.0 were adapted to national laws.
ports: [fr, france, be, belgique, belgium, ch, suisse, switzerland, lu, luxembourg, ca, canada, us,
  united states, états-unis, uk, england, scotland, de, germany, allemagne, deutschland, es, spain, espagne,
  it, italy, italie, nl, netherlands, pays-bas, at, austria, au, australia, nz, br, pt, pl, ie, jp, kr, se, no]
# With this version, this word is most often that of the French port.
french-port: {version: "2", word: paternité}

# Addresses (without https:// or www.) and the name that each stands for. Others say nothing.
addresses:
  - ['(?:\w+\.)?(?:creativecommons\.org|licensebuttons\.net)/(?:publicdomain|p|l)/zero(?:/([\d.]+))?', 'cc0 \1']
  - ['(?:\w+\.)?(?:creativecommons\.org|licensebuttons\.net)/(?:publicdomain|p)/mark(?:/([\d.]+))?', 'cc pdm \1']
  - ['(?:\w+\.)?(?:creativecommons\.org|licensebuttons\.net)/(?:licenses|l)/([\w+-]+)(?:/([\d.]+)(?:/([a-z]{2,3}|scotland)(?=/|$))?)?', 'cc \1 \2 \3']
  - ['mirrors\.creativecommons\.org/presskit/buttons/.*/(?:cc-)?(zero|by[a-z-]*)(?:\.eu)?\.\w+$', 'cc \1']
  - ['creativecommons\.org/?$', 'cc']
  - ['(?:spdx\.org|opensource\.org|choosealicense\.com)/licenses?/([^/]+?)(?:\.(?:html|php|json)|[.-]txt)?/?$', 'licence \1']
  - ['(?:gnu|fsf)\.org/(?:licenses|copyleft)/(?:old-licenses/)?((?:[al]?gpl|fdl)(?:-\d\.\d)?)(?:[.-]|$)', '\1']
  - ['img\.shields\.io/badge/licen[cs]e-(.+)-\w+(?:\.svg|\.png)?$', 'licence \1']
  - ['apache\.org/licenses/license-(\d\.\d)', 'apache \1']
  - ['mozilla\.org/(?:[\w-]+/)?mpl/(\d\.\d)', 'mpl \1']
  - ['eclipse\.org/legal/epl-(?:v(\d)(\d)|(\d)\.(\d))', 'epl \1\3.\2\4']
  - ['cecill\.info/licences/licence_(cecill(?:-[bc])?)_v(\d(?:\.\d)?)', '\1 v\2']
  - ['opendatacommons\.org/licenses/(?:(odbl|pddl)|(by))\b', 'odc \1\2']
  - ['etalab\.gouv\.fr/.*licence-ouverte-v(\d\.\d)', 'licence ouverte \1']
  - ['etalab\.gouv\.fr/.*licence-ouverte', 'licence ouverte']
  - ['nationalarchives\.gov\.uk/doc/open-government-licence/version/(\d)', 'ogl \1']
  - ['polyformproject\.org/licenses/([\w-]+)/([\d.]+)', 'polyform \1 \2']
  - ['boost\.org/license_1_0', 'boost 1.0']
  - ['isc\.org/licenses', 'licence isc']
  - ['json\.org/license', 'licence json']
  - ['zlib\.net/zlib_license', 'licence zlib']
  - ['unlicense\.org', 'unlicense']
  - ['wtfpl\.net', 'wtfpl']
  - ['(?:\w+\.)?mit-license\.org', 'licence mit']
