/** Finds the CQL that shell scripts, manifests, changelogs and settings carry. Each format has a library as its parser. */
package io.cqlint.extraction.deployment;
