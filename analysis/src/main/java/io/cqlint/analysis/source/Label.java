package io.cqlint.analysis.source;

/** A second place that explains a finding. */
public record Label(Location location, String text) {}
