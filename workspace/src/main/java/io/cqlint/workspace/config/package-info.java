/** Reads {@code cqlint.toml}, and lays flags over it. */
package io.cqlint.workspace.config;
