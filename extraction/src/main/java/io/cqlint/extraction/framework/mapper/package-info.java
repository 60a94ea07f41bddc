/**
 * What all object mappers share. A mapper's {@code Framework} does three things.
 *
 * <ol>
 *   <li>It describes itself once, as a {@code Mapper}: its name, and its own words for the help of findings.
 *   <li>It reads a class into an {@code Entity}. In the class's own file it gives that to {@link EntityDefinition}. The
 *       entity then defines its table, or is compared with the DDL if the project has any for that table.
 *   <li>For each method or call it fills a {@link MappedQuery}, naming the code behind each clause, and reports it.
 * </ol>
 *
 * <p>What cannot be followed is never guessed. A name is then {@code Entity.UNKNOWN}, a type is {@code ColumnType.UNKNOWN},
 * a query that may get more clauses is {@link MappedQuery#opened}, and anything else is a {@code Gap}. Each is counted.
 */
package io.cqlint.extraction.framework.mapper;
