package io.cqlint.conformance.comparison;

import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.cqlint.conformance.server.Answer;
import io.cqlint.conformance.server.ServerVersion;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/** Keeps the server's answers to each script, so that trying a fix to cqlint does not wait for a server. */
final class AnswerCache {
    private static final JsonMapper JSON =
            JsonMapper.builder().disable(MapperFeature.AUTO_DETECT_IS_GETTERS).build();

    private AnswerCache() {}

    static List<Answer> answers(ServerRun server, Path folder, List<String> script) throws IOException {
        UUID digest = UUID.nameUUIDFromBytes(String.join("\n", script).getBytes(StandardCharsets.UTF_8));
        Path file =
                Files.createDirectories(folder).resolve(ServerVersion.selected().artifact() + "-" + digest + ".json");
        if (Files.exists(file)) {
            return List.of(JSON.readValue(file.toFile(), Answer[].class));
        }
        List<Answer> answers = server.answers(script);
        Files.write(file, JSON.writeValueAsBytes(answers));
        return answers;
    }
}
