package io.cqlint.extraction.framework.csharp;

import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.framework.chain.Builder;
import java.util.List;
import java.util.regex.Pattern;

/** The methods of the driver's LINQ queries and commands. */
final class LinqMethods implements Builder {
    static final List<String> ON_TABLE = List.of(
            "Where",
            "Select",
            "OrderBy",
            "OrderByDescending",
            "GroupBy",
            "Take",
            "AllowFiltering",
            "First",
            "FirstOrDefault",
            "Count",
            "Insert",
            "SetPageSize",
            "SetPagingState",
            "SetConsistencyLevel",
            "Execute",
            "ExecuteAsync",
            "ExecutePaged",
            "ExecutePagedAsync",
            "ToList");

    private static final Pattern STEP = Pattern.compile(
            "Where|Select|(?:Order|Then)By(?:Descending)?|GroupBy|Take|AllowFiltering|First(?:OrDefault)?|Count|Insert"
                    + "|Update(?:If(?:Exists)?)?|Delete(?:If)?|If(?:Not)?Exists|Set[A-Z]\\w*+|EnableTracing");

    @Override
    public boolean continuesWith(Node call) {
        return STEP.matcher(Syntax.name(call)).matches();
    }

    @Override
    public boolean endsWith(Node call) {
        return Syntax.name(call).matches("Execute\\w*+|To(?:List|Array)|AsEnumerable");
    }

    @Override
    public boolean isTakenBy(Node call) {
        return Syntax.name(call).matches("Execute(?:Async)?|Append");
    }

    @Override
    public boolean isMutable() {
        return false;
    }
}
