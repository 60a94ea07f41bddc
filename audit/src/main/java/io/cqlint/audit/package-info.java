/** Sorts a project's findings, queries and sizes by table, and writes them as text, JSON or HTML. */
package io.cqlint.audit;
