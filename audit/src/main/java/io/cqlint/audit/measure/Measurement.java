package io.cqlint.audit.measure;

import io.cqlint.analysis.cluster.TableFigures;

/** What one source says of one table on one node. */
public record Measurement(String keyspace, String table, TableFigures figures) {}
