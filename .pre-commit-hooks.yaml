- id: cqlint
  name: cqlint
  description: Check Cassandra schemas and queries. The first run builds cqlint, which needs Maven and a JDK 17 or newer.
  language: script
  entry: cqlint check
  # Changing or deleting a schema file can break a query that the commit does not touch, so the whole project is checked.
  always_run: true
  pass_filenames: false
  require_serial: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0

- id: cqlint-installed
  name: cqlint
  description: Check Cassandra schemas and queries with the cqlint on the PATH. Its self-contained archive needs no Java.
  language: system
  entry: cqlint check
  always_run: true
  pass_filenames: false
  require_serial: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
