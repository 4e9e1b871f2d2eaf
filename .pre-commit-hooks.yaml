- id: cllint
  name: cllint
  description: Find class loader faults in Java. Built from source, which needs a C compiler.
  entry: cllint --quiet
  language: golang
  types: [java]
  require_serial: true
  verbose: true

- id: cllint-system
  name: cllint
  description: Find class loader faults in Java, with the cllint on the PATH.
  entry: cllint --quiet
  language: system
  types: [java]
  require_serial: true
  verbose: true
