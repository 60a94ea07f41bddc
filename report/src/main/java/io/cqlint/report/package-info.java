/** Writes a report as text, SARIF, JSON, or for GitHub or GitLab. */
package io.cqlint.report;
