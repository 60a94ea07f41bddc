package io.cqlint.rules.migration;

import io.cqlint.analysis.source.Location;

/**
 * One way in which a change that the server accepts can hurt.
 *
 * @param message the change and its consequence
 * @param steps how to make it safely
 */
record Risk(Location at, String message, String steps) {}
