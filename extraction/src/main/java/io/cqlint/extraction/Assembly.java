package io.cqlint.extraction;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.source.HostCall;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.Script;
import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.text.StatementText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Puts the results of all files together: drops repeats, and settles the statements whose database is undecided. */
final class Assembly {
    private final Collection<Source> sources;
    private final Map<Source, FileExtraction.Result> results;
    private final Map<Path, Database> folders = new HashMap<>();
    private boolean usesAnotherDatabase;

    Assembly(Collection<Source> sources, Map<Source, FileExtraction.Result> results) {
        this.sources = sources;
        this.results = results;
    }

    List<ExtractedFile> files() {
        Map<Source, Map<List<?>, Candidate>> byOwner = new HashMap<>();
        for (Source source : sources) {
            usesAnotherDatabase = usesAnotherDatabase || source.mentionsAny(Database.OTHER_DRIVERS);
            FileExtraction.Result result = results.get(source);
            if (result != null) {
                usesAnotherDatabase |= result.database().isOther();
                folders.merge(source.path().resolveSibling(""), result.database(), Database::and);
                for (Candidate candidate : result.candidates()) {
                    byOwner.computeIfAbsent(candidate.owner(), owner -> new LinkedHashMap<>())
                            .merge(candidate.identity(), candidate, Assembly::merged);
                }
            }
        }
        List<ExtractedFile> files = new ArrayList<>();
        Set<Location> directivesUsed = directivesUsed(byOwner);
        for (Source source : sources) {
            if (results.containsKey(source) || byOwner.containsKey(source)) {
                ExtractedFile file =
                        file(source, byOwner.getOrDefault(source, Map.of()).values(), directivesUsed);
                if (!file.scripts().isEmpty() || !file.skipped().isEmpty()) {
                    files.add(file);
                }
            }
        }
        return files;
    }

    /** One text that reaches several places is judged as the place that tells the most has it, under the directives of all. */
    private static Candidate merged(Candidate one, Candidate other) {
        boolean second = (one.database() == Database.CASSANDRA) == (other.database() == Database.CASSANDRA)
                ? other.fate().compareTo(one.fate()) < 0
                : other.database() == Database.CASSANDRA;
        Candidate best = second ? other : one;
        Script script = best.script();
        Script.Host host = hostOf(script);
        List<Location> comments = new ArrayList<>(host.comments());
        hostOf((second ? one : other).script()).comments().stream()
                .filter(comment -> !host.comments().contains(comment))
                .forEach(comments::add);
        Script.Proof proof = host.proof();
        Script.Proof sharedProof = new Script.Proof(
                proof.surelyCql(), proof.reachesServer(), proof.handedToSession(), false, proof.variant());
        Set<HostCall> calls = new LinkedHashSet<>(hostOf(one.script()).calls());
        calls.addAll(hostOf(other.script()).calls());
        Script.Host commented = new Script.Host(
                host.expression(), host.openEnded(), comments, host.runTimeValues(), sharedProof, List.copyOf(calls));
        return new Candidate(
                best.owner(),
                new Script(script.file(), script.text(), script.map(), commented, script.generated()),
                best.fate(),
                best.database(),
                best.pieces());
    }

    private static Set<Location> directivesUsed(Map<Source, Map<List<?>, Candidate>> byOwner) {
        Set<Location> used = new HashSet<>();
        for (Map<List<?>, Candidate> owned : byOwner.values()) {
            owned.values()
                    .forEach(candidate -> used.addAll(hostOf(candidate.script()).comments()));
        }
        return used;
    }

    private ExtractedFile file(Source source, Collection<Candidate> candidates, Set<Location> directivesUsed) {
        FileExtraction.Result result = results.get(source);
        List<Script> scripts = new ArrayList<>();
        Map<Location, Gap> skipped = new LinkedHashMap<>();
        for (Candidate candidate : candidates) {
            Location at = hostOf(candidate.script()).expression();
            if (isForCassandra(candidate)) {
                scripts.add(candidate.script());
            } else if (!StatementText.isDefinition(candidate.script().text())
                    && Scripts.parses(candidate.script().text())) {
                skipped.put(at, Gap.query(at, "nothing shows which of the project's databases it is for"));
            }
        }
        if (result != null) {
            result.skipped().forEach(one -> skipped.put(one.location(), one));
            result.directives().stream()
                    .filter(comment -> !directivesUsed.contains(comment))
                    .forEach(comment -> scripts.add(Scripts.ofComment(comment)));
        }
        scripts.sort(
                Comparator.comparingInt(script -> hostOf(script).expression().start()));
        return new ExtractedFile(source.path(), source.file(), scripts, List.copyOf(skipped.values()));
    }

    /** With no evidence of its own, a statement goes by the files beside it, and then by the project. */
    private boolean isForCassandra(Candidate candidate) {
        if (candidate.database() != Database.UNKNOWN) {
            return candidate.database() == Database.CASSANDRA;
        }
        Database beside = folders.getOrDefault(candidate.owner().path().resolveSibling(""), Database.UNKNOWN);
        boolean vouched = hostOf(candidate.script()).proof().reachesServer();
        return (beside == Database.CASSANDRA && (vouched || !usesAnotherDatabase))
                || (!usesAnotherDatabase
                        && (vouched
                                || !StatementText.isDefinition(
                                        candidate.script().text())));
    }

    private static Script.Host hostOf(Script script) {
        return Objects.requireNonNull(script.host());
    }
}
