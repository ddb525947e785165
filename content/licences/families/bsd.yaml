domain: software
grant: Redistribution and use
requires:
  credit: "1"
  notice: "2"
terms:
  conditions: following conditions
  credit-is-notice: "1"
  full-text: "2"
  no-warranty: AS IS
