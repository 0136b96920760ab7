extends: default
rules:
  document-start: disable
  line-length: {max: 100, ignore: tests/cases}
