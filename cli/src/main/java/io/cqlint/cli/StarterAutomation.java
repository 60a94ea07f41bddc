package io.cqlint.cli;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.cqlint.workspace.files.UserError;

/** The pre-commit entry and the GitHub workflow that {@code cqlint init} writes. */
final class StarterAutomation {
    static final String PRE_COMMIT_FILE = ".pre-commit-config.yaml";
    static final String WORKFLOW_FILE = ".github/workflows/cqlint.yml";

    private StarterAutomation() {}

    /**
     * An item of {@code repos}. It is a local hook, which needs no address for cqlint's repository.
     *
     * @param folder the project's, from the top of the repository; empty if they are the same
     */
    static String preCommitEntry(String folder) {
        return """
                  - repo: local
                    hooks:
                      - id: cqlint
                        name: cqlint
                        language: system  # the cqlint on the PATH
                        entry: cqlint check
                        # A change to the schema can break a query that the commit does not touch.
                        always_run: true
                        pass_filenames: false
                """ + (folder.isEmpty() ? "" : "        args: [" + quoted("./" + folder) + "]\n");
    }

    /** @throws UserError unless the action is written as {@code OWNER/REPOSITORY@REVISION} */
    static String workflow(String action, String folder) {
        if (!action.matches("\\w[\\w.-]*/[\\w./-]+@[\\w./+-]+")) {
            throw new UserError(
                    "--workflow takes the GitHub repository where you keep cqlint, as OWNER/REPOSITORY@REVISION");
        }
        return """
                name: cqlint
                on: [push, pull_request]
                permissions:
                  contents: read
                jobs:
                  cqlint:
                    runs-on: ubuntu-latest
                    steps:
                      - uses: actions/checkout@v7
                      - uses: %s
                        with:
                          # For code scanning, remove this and add the permission `security-events: write`.
                          upload: false
                """.formatted(action)
                + (folder.isEmpty() ? "" : "          working-directory: " + quoted(literal(folder)) + "\n");
    }

    /** GitHub would evaluate an expression in a folder's name. */
    private static String literal(String folder) {
        return folder.replace("${{", "${{ '${{' }}");
    }

    /** YAML reads a JSON string. */
    private static String quoted(String text) {
        return "\"" + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + "\"";
    }
}
