# What the plans teach, in the words of each curriculum. A plan names the entries that it covers.
snt:
  text:
    fr: "« Connaître certaines notions juridiques (licence, droit d'auteur, droit d'usage, valeur d'un bien). » La séance traite les trois premières."
    en: "Know some legal notions: licence, copyright, right of use, value of a good. The lesson covers the first three."
  clause:
    fr: "SNT, seconde (2019), « Le Web », notions juridiques"
    en: "French SNT programme (2019), « Le Web », legal notions"
  url: https://www.education.gouv.fr/bo/19/Special1/MENE1901641A.htm
crcn:
  text:
    fr: "« Adapter les documents à leur finalité », dont « maîtriser l'usage des licences pour permettre, faciliter et encadrer l'utilisation dans divers contextes »."
    en: "Adapt documents to their purpose, which includes mastering the use of licences to allow, ease and govern use in various contexts."
  clause: {fr: "CRCN et Pix, compétence 3.3", en: "CRCN and Pix, competence 3.3"}
  url: https://www.education.gouv.fr/bo/19/Hebdo37/MENE1915146D.htm
digcomp:
  text:
    fr: "Droit d'auteur et licences : comprendre comment ils s'appliquent aux données, à l'information et aux contenus numériques."
    en: "Copyright and licences: understand how they apply to data, information and digital content."
  clause: {fr: "DigComp 2.2, compétence 3.3", en: "DigComp 2.2, competence 3.3"}
  url: https://publications.jrc.ec.europa.eu/repository/handle/JRC128415
