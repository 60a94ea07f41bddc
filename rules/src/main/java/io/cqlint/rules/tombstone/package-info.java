/** Rules on what makes tombstones, or keeps them from doing their job. */
package io.cqlint.rules.tombstone;
