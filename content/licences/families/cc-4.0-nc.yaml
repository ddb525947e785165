forbids:
  commercial: 2(a)(1)
