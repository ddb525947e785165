domain: software
grant: Permission is hereby granted
requires:
  credit: The above copyright notice
  notice: this permission notice
terms:
  conditions: following conditions
  credit-is-notice: The above copyright notice
  full-text: this permission notice
  no-warranty: AS IS
