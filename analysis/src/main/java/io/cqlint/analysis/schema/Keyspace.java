package io.cqlint.analysis.schema;

import io.cqlint.analysis.source.Location;
import java.util.Map;

public record Keyspace(String name, Map<String, OptionValue> options, Location definedAt) {}
