package io.cqlint.analysis.schema;

import io.cqlint.analysis.source.Location;

/** A user type. Its fields are held as regular columns. */
public record UserTypeDefinition(String keyspace, String name, Columns fields, Location definedAt) {}
