package io.cqlint.analysis.schema;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.scope.BuiltInKeyspaces;
import io.cqlint.analysis.type.NativeType;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ColumnsTest {
    @Test
    void everyVersionKeepsItsColumnsWhicheverIsChangedLater() {
        Random random = new Random(7);
        List<Columns> versions = new ArrayList<>(List.of(Columns.of(List.of())));
        List<List<Column>> expected = new ArrayList<>(List.of(List.of()));
        for (int step = 0; step < 500; step++) {
            int from = random.nextInt(10) == 0 ? random.nextInt(versions.size()) : versions.size() - 1;
            String name = "c" + random.nextInt(8);
            Column column =
                    new Column(name, NativeType.INT, Column.Kind.REGULAR, step, false, BuiltInKeyspaces.NOWHERE);
            List<Column> next = new ArrayList<>(expected.get(from));
            if (next.removeIf(other -> other.is(column))) {
                versions.add(versions.get(from).replacing(name, null));
            } else {
                next.add(column);
                versions.add(versions.get(from).with(column));
            }
            expected.add(next);
        }
        for (int i = 0; i < versions.size(); i++) {
            assertThat(versions.get(i)).containsExactlyElementsOf(expected.get(i));
            for (int n = 0; n < 8; n++) {
                String name = "c" + n;
                assertThat(versions.get(i).named(name))
                        .isEqualTo(expected.get(i).stream()
                                .filter(column -> column.name().equals(name))
                                .findAny()
                                .orElse(null));
            }
        }
    }
}
