package io.cqlint.rules.call;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.call.Acceptance.Refuser;
import io.cqlint.analysis.call.Acceptance.Slip;
import io.cqlint.analysis.call.BindMarker;
import io.cqlint.analysis.call.Driver;
import io.cqlint.analysis.call.DriverCall;
import io.cqlint.analysis.call.DriverCall.Binding;
import io.cqlint.analysis.call.DriverCall.Setting;
import io.cqlint.analysis.call.DriverCall.Value;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.source.Label;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

final class BindCount extends CallRule {
    BindCount() {
        super(
                "bind-count",
                Level.ERROR,
                "More or fewer values than markers, or a value for a name that the statement lacks.",
                """
                Each marker takes one value. The message says whether the driver or the server refuses the call.

                The Java, Python and C# drivers leave the last markers of a prepared statement unset when values run out. That is an
                error in a WHERE clause, a condition or a partition key. Elsewhere the statement runs without them, and it is a
                warning: most often a value was forgotten, and those after it went to the wrong columns.
                """,
                goExample("return session.Query(\"UPDATE lockers SET town = ? WHERE id = ?\", id).Exec()"),
                goExample("return session.Query(\"UPDATE lockers SET town = ? WHERE id = ?\", town, id).Exec()"));
    }

    @Override
    List<Fault> faults(StatementFacts facts) {
        List<Fault> faults = new ArrayList<>();
        for (Binding binding : DriverCall.of(facts, Binding.class)) {
            SentMarkers markers = SentMarkers.of(facts, binding);
            if (markers != null) {
                new Comparison(facts, binding, markers, faults).run();
            }
        }
        return faults;
    }

    private record Comparison(StatementFacts facts, Binding binding, SentMarkers markers, List<Fault> faults) {
        void run() {
            int before = faults.size();
            binding.settings().forEach(this::checkExists);
            List<Value> values = binding.positional();
            if (values == null || faults.size() > before || (!markers.countable() && !values.isEmpty())) {
                return;
            }
            int wanted = markers.all().size();
            boolean byPosition = binding.settings().isEmpty();
            if (values.size() > wanted) {
                report(refuser(Slip.MORE_VALUES), binding.at(), counts(values), null);
            } else if (byPosition && values.size() < wanted && refuser(Slip.FEWER_VALUES) != Refuser.NOBODY) {
                // With nothing to fill in, a driver sends a simple statement as it is.
                boolean sentAsIs = values.isEmpty() && binding.mode() == Driver.Mode.SIMPLE;
                report(sentAsIs ? Refuser.SERVER : refuser(Slip.FEWER_VALUES), binding.at(), counts(values), null);
            } else if (binding.whole()) {
                checkUnset(values);
            }
        }

        private void checkExists(Setting setting) {
            String name = setting.key().name();
            if (name == null && setting.key().position() >= markers.all().size()) {
                report(
                        Refuser.DRIVER,
                        setting.value().at(),
                        "positions count from 0, and the statement has "
                                + Prose.count(markers.all().size(), "marker"),
                        null);
            } else if (name != null
                    && markers.areAllNamed()
                    && markers.under(setting.key()).isEmpty()) {
                List<String> names = markers.all().stream()
                        .map(BindMarker::name)
                        .filter(Objects::nonNull)
                        .toList();
                report(
                        refuser(Slip.UNKNOWN_NAME),
                        setting.value().at(),
                        "the statement has no marker named " + Prose.name(name),
                        Prose.didYouMean(name, names));
            }
        }

        private void checkUnset(List<Value> values) {
            boolean byName = binding.settings().stream()
                    .anyMatch(setting -> setting.key().name() != null);
            boolean byPosition = !values.isEmpty()
                    || binding.settings().stream()
                            .anyMatch(setting -> setting.key().name() == null);
            if (byPosition && !markers.countable()) {
                return;
            }
            List<BindMarker> unset = new ArrayList<>(
                    markers.all().subList(values.size(), markers.all().size()));
            binding.settings().forEach(setting -> unset.removeAll(markers.under(setting.key())));
            unset.removeIf(marker -> byName && marker.name() == null);
            for (BindMarker marker : unset) {
                Refuser refuser = byName ? refuser(Slip.MISSING_NAME) : Refuser.NOBODY;
                if (refuser == Refuser.NOBODY && marker.required()) {
                    // A driver that looks for unset keys looks only at the partition key.
                    Column column = marker.slot() == null ? null : marker.slot().column();
                    refuser = refuser(Slip.UNSET_KEY) != Refuser.DRIVER || (column != null && column.isPartitionKey())
                            ? refuser(Slip.UNSET_KEY)
                            : Refuser.SERVER;
                }
                if (refuser != Refuser.NOBODY) {
                    String reason =
                            binding.settings().isEmpty() ? counts(values) : "it gives no value for " + describe(marker);
                    faults.add(new Fault(binding.at(), opening(refuser) + reason, null, noValue(marker)));
                    return;
                }
            }
            if (!unset.isEmpty() && !values.isEmpty() && binding.settings().isEmpty()) {
                faults.add(new Fault(
                        binding.at(),
                        "This call leaves " + describe(unset.get(0)) + " unset: " + counts(values),
                        "give each marker a value, in the order of the statement",
                        noValue(unset.get(0)),
                        Level.WARNING));
            }
        }

        private Label noValue(BindMarker marker) {
            return new Label(facts.locate(marker.span()), "this gets no value");
        }

        private String describe(BindMarker marker) {
            return marker.name() != null
                    ? "`" + marker.name() + "`"
                    : "marker " + (markers.all().indexOf(marker) + 1);
        }

        private String counts(List<Value> values) {
            return "it gives " + Prose.count(values.size(), "value") + " for "
                    + Prose.count(markers.all().size(), "marker");
        }

        private Refuser refuser(Slip slip) {
            return binding.driver().acceptance().onSending(binding.mode(), slip);
        }

        private String opening(Refuser refuser) {
            return rejects(refuser, binding.driver(), facts) + " this call: ";
        }

        private void report(Refuser refuser, Location at, String reason, @Nullable String help) {
            if (refuser != Refuser.NOBODY) {
                faults.add(new Fault(at, opening(refuser) + reason, help, statement(facts, "the statement")));
            }
        }
    }
}
