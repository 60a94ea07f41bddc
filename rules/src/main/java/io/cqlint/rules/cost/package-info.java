/** Rules on statements that work and cost more than they need to. */
package io.cqlint.rules.cost;
