/** Spring Data Cassandra: entities, repositories and templates. */
package io.cqlint.extraction.framework.spring;
