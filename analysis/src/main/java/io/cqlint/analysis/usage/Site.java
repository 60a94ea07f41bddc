package io.cqlint.analysis.usage;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.source.Location;
import io.cqlint.grammar.tree.Span;

/** A part of a statement that a project-wide rule may point at. */
public record Site(Location at, Location statement) {
    static Site of(Span part, StatementFacts facts) {
        return new Site(facts.locate(part), facts.location());
    }
}
