/** Rules on migrations, their chains, and the schema files beside them. */
package io.cqlint.rules.migration;
