package dev.covey.processor.internal.check;

import dev.covey.processor.internal.model.DataRole;
import dev.covey.processor.internal.model.GameClass;
import dev.covey.processor.internal.model.GameClass.Marker;
import dev.covey.processor.internal.model.ServiceKind;
import dev.covey.processor.internal.model.SourceLocation;
import dev.covey.processor.internal.model.SuppliedValue.DataAccess;
import dev.covey.processor.internal.model.SuppliedValue.ServiceAccess;
import dev.covey.processor.internal.model.SystemClass;
import dev.covey.processor.internal.model.SystemDeclaration;
import dev.covey.processor.internal.model.SystemDeclaration.SystemParameter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The rules for a system and its parameters. */
public final class SystemRules {
    // A system's factory is a static method of the same name, which may not hide one of these.
    private static final Set<String> OBJECT_METHODS =
            Set.of("clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

    private final SystemDeclaration system;
    private final String user;
    private final List<DataAccess> taken = new ArrayList<>();

    private SystemRules(SystemDeclaration system) {
        this.system = system;
        user = system.label();
    }

    public static void check(SystemClass owner) {
        Set<String> names = new HashSet<>();
        for (SystemDeclaration system : owner.systems()) {
            system.location()
                    .require(names.add(system.name()), "Two systems are called " + system.label() + ". Rename one.");
            new SystemRules(system).checkSystem();
        }
    }

    private void checkSystem() {
        SourceLocation at = system.location();
        at.require(!OBJECT_METHODS.contains(system.name()), user + " has the name of a method of Object. Rename it.");
        system.parameters().forEach(this::checkParameter);
        QueryRules.checkFilters(system.filters(), system.terms(), at, user);
        LinkRules.check(system.terms(), system.filters(), at, user);
        if (system.isPerEntity()) {
            at.require(
                    system.parameters().stream().noneMatch(parameter -> is(parameter, ServiceKind.WORLD)),
                    user + " takes World and also runs per entity. Loop over a Query instead, or use Commands.");
            at.require(!system.isCondition(), user + " is a run condition, so it cannot run per entity. Take a Query.");
        } else {
            at.require(
                    system.filters().isEmpty(),
                    user
                            + " has a filter but takes no component. Take an Entity, or put the filter on a Query parameter.");
        }
    }

    private void checkParameter(SystemParameter parameter) {
        SourceLocation at = parameter.location();
        at.require(
                parameter.filters().isEmpty() || is(parameter, ServiceKind.QUERY),
                user + " has a filter on a parameter that is no Query. Put it on the method.");
        QueryRules.checkFilters(parameter.filters(), List.of(), at, user);
        if (parameter.argument() instanceof ServiceAccess service) {
            requireReadOnlyInCondition(!service.kind().isAllowedInConditions(), parameter);
            checkSubject(service, at);
        } else if (parameter.argument() instanceof DataAccess access) {
            at.require(
                    taken.stream()
                            .noneMatch(other -> other.data().equals(access.data())
                                    && Objects.equals(other.via(), access.via())
                                    && (other.writes() || access.writes())),
                    user + " takes " + access.data().simpleName()
                            + " twice, and one can write it. Keep only the one that writes.");
            taken.add(access);
            if (!access.isComponent()) {
                requireReadOnlyInCondition(access.writes(), parameter);
                at.require(
                        !access.optional(),
                        user
                                + " takes an optional resource. Remove @Nullable, and run it under Conditions.resourceExists.");
            }
        }
    }

    private void checkSubject(ServiceAccess service, SourceLocation at) {
        GameClass subject = service.subject();
        String name = subject.simpleName();
        switch (service.kind()) {
            case MESSAGE_READER -> DataRole.MESSAGE.require(subject, at, user + " reads");
            case MESSAGE_WRITER -> DataRole.MESSAGE.require(subject, at, user + " sends");
            case REMOVED_COMPONENTS -> {
                DataRole.COMPONENT.require(subject, at, user + " reads removals of");
                LinkRules.requireNoLink(subject, at, user + " reads removals of");
            }
            case LINKS ->
                at.require(
                        subject.is(Marker.LINK),
                        user + " takes Links<" + name + ">, but that is not a link type. Add @LinkType to it.");
            case INPUTS -> DataRole.INPUT.require(subject, at, user + " reads");
            case QUERY ->
                at.require(
                        subject.is(Marker.QUERY_DATA),
                        user + " queries " + name
                                + ", which is not query data. Declare an interface with @QueryData whose methods return the components.");
            case RELATIONS ->
                at.require(
                        subject.is(Marker.RELATIONSHIP),
                        user + " follows " + name + ", which is not a relationship. Add @Relationship to it.");
            case RES, RES_MUT -> checkResource(subject, service.kind() == ServiceKind.RES_MUT, at);
            case LOCAL, SCRATCH ->
                at.require(
                        !service.needsConstructor() || service.hasPlainConstructor(),
                        user + " takes " + service.kind().type().simpleName() + "<" + name
                                + ">, which Covey cannot make. Give that class a visible constructor with no parameters.");
            default -> {}
        }
    }

    private void checkResource(GameClass subject, boolean writes, SourceLocation at) {
        String name = subject.simpleName();
        at.require(
                !subject.is(Marker.HANDWRITTEN),
                user + " wraps " + name + ", which is its own view. Take " + name + " itself.");
        at.require(!writes || subject.isMutable(), user + " writes " + name + ", which is immutable.");
        // Any class can be a plain resource, but a record with no annotation at all is one whose @Resource was
        // forgotten.
        boolean unmarkedRecord = subject.is(Marker.RECORD)
                && Stream.of(Marker.DERIVED, Marker.SHAREABLE, Marker.TRANSIENT).noneMatch(subject::is);
        if (unmarkedRecord || subject.is(DataRole.COMPONENT)) {
            DataRole.RESOURCE.require(subject, at, user + " takes");
        }
    }

    private void requireReadOnlyInCondition(boolean writes, SystemParameter parameter) {
        parameter
                .location()
                .require(
                        !writes || !system.isCondition(),
                        user + " is a run condition, so it cannot change anything. Remove " + parameter.name()
                                + ", or return void.");
    }

    private static boolean is(SystemParameter parameter, ServiceKind kind) {
        return parameter.argument() instanceof ServiceAccess service && service.kind() == kind;
    }
}
