package io.cqlint.extraction.reach;

import io.cqlint.extraction.code.index.Modules;
import io.cqlint.extraction.code.syntax.Declarations;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A class and all that it extends or implements.
 *
 * @param inProject the class itself first
 * @param outside the names of those that a library declares
 */
record Ancestry(List<Node> inProject, Set<String> outside) {
    static Ancestry of(Node type, Modules modules) {
        Ancestry ancestry = new Ancestry(new ArrayList<>(List.of(type)), new HashSet<>());
        for (int i = 0; i < ancestry.inProject.size(); i++) {
            Node heir = ancestry.inProject.get(i);
            for (Node supertype : Declarations.supertypes(heir)) {
                Node parent = modules.classNamed(heir.file(), Syntax.name(supertype));
                if (parent == null) {
                    ancestry.outside.add(Syntax.name(supertype));
                } else if (!ancestry.inProject.contains(parent)) {
                    ancestry.inProject.add(parent);
                }
            }
        }
        ancestry.outside.remove("object"); // Python's root class calls nothing
        return ancestry;
    }

    boolean includes(String name) {
        return outside.contains(name)
                || inProject.stream().anyMatch(type -> Syntax.name(type).equals(name));
    }
}
