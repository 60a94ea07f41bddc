package io.cqlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTest {
    @Test
    void everyRehearsedCommandDoesItsJob(@TempDir Path project) throws IOException {
        assertThat(Rehearsal.rehearse(project)).isNotEmpty().doesNotContain(ExitCode.FAILURE);
    }
}
