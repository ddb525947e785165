domain: software
osi: "no"
short: PolyForm Noncommercial 1.0.0
name: PolyForm Noncommercial License 1.0.0
url: https://polyformproject.org/licenses/noncommercial/1.0.0
summary:
  fr: On peut utiliser, modifier et diffuser le logiciel, mais pas dans un but commercial. Le code est visible sans être libre.
  en: You may use, change and share the software, but not for a commercial purpose. The code is visible without being free.
grant: Copyright License
allows:
  modify: Changes and New Works License
  host-modified: Changes and New Works License
  share: Distribution License
  share-modified: Distribution License
  collect: Distribution License
  convert: Distribution License
  patents: Patent License
forbids:
  commercial:
    clause: Noncommercial Purposes
    says:
      fr: Seuls les usages non commerciaux sont permis. Ceux d'une école, d'une administration ou d'un organisme caritatif comptent toujours comme tels.
      en: Only non-commercial uses are allowed. Those of a school, a government body or a charity always count as such.
  add-restrictions:
    clause: No Other Rights
    says:
      fr: On ne peut pas placer le logiciel lui-même sous d'autres conditions.
      en: You may not put the software itself under other terms.
requires:
  credit:
    clause: Notices
    says:
      fr: Il faut garder les lignes « Required Notice » par lesquelles l'auteur se nomme.
      en: You must keep the “Required Notice” lines in which the author is named.
  notice: Notices
terms:
  conditions: Notices
  non-exclusive: No Other Rights
  no-warranty: No Liability
  credit-is-notice: Notices
  patent-termination: Patent Defense
