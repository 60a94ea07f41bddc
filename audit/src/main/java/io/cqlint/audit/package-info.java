/** Sorts a project's findings, queries and sizes by table, and writes them as text or JSON. */
package io.cqlint.audit;
