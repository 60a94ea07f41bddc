/** Rules on what a running cluster shows: its nodes, and what they measured. */
package io.cqlint.rules.health;
