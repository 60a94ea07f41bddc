package io.cqlint.analysis.difference;

import io.cqlint.analysis.source.Location;
import org.jspecify.annotations.Nullable;

/**
 * A difference that no ALTER can make.
 *
 * @param change such as "`age` changes from `int` to `text`"
 * @param column set if only this column or field is in the way, so that another can take its place
 */
public record Obstacle(
        String change, Location at, Location was, @Nullable String column) {}
