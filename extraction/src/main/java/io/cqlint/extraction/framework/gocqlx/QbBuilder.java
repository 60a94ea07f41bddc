package io.cqlint.extraction.framework.gocqlx;

import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.framework.chain.Builder;
import java.util.List;
import java.util.regex.Pattern;

/** The methods of {@code qb}'s builders. */
final class QbBuilder implements Builder {
    private static final Pattern STEP = Pattern.compile(
            "From|Into|Table|Json|Columns|Distinct|Where|If|Existing|Unique|GroupBy|OrderBy|AllowFiltering|BypassCache"
                    + "|Count|CountAll|Min|Max|Avg|Sum|(?:Limit|LimitPerPartition|TTL|Timestamp|Timeout)(?:Named)?"
                    + "|(?:Named|Lit|StringLit|Func|Tuple)Column|(?:Set|Add|Remove)(?:Named|Lit|LitString|Func|Tuple)?");

    @Override
    public boolean continuesWith(Node call) {
        return call.is(Kind.CALL) && STEP.matcher(Syntax.name(call)).matches();
    }

    @Override
    public boolean endsWith(Node call) {
        return List.of("ToCql", "Query", "QueryContext").contains(Syntax.name(call));
    }

    /** A batch builder's methods. */
    @Override
    public boolean isTakenBy(Node call) {
        return List.of("Add", "AddWithPrefix").contains(Syntax.name(call));
    }

    @Override
    public boolean isMutable() {
        return true;
    }
}
