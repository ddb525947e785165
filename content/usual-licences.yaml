# The licences that the workshop always shows for each kind of work, possible or not.
# A remix also offers them before the others.
works: [CC0-1.0, CC-BY-4.0, CC-BY-SA-4.0, CC-BY-NC-4.0, CC-BY-NC-SA-4.0, CC-BY-ND-4.0, CC-BY-NC-ND-4.0]
software: [MIT, Apache-2.0, MPL-2.0, LGPL-3.0-only, GPL-2.0-only, GPL-3.0-only, AGPL-3.0-only]
data: [CC0-1.0, etalab-2.0, CC-BY-4.0, ODbL-1.0]
always: [all-rights-reserved]
