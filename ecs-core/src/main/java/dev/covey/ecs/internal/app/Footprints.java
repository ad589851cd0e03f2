package dev.covey.ecs.internal.app;

import dev.covey.ecs.Entity;
import dev.covey.ecs.SystemFootprint;
import dev.covey.ecs.internal.message.Channel;
import dev.covey.ecs.internal.query.Access;
import dev.covey.ecs.internal.query.QueryState;
import dev.covey.ecs.internal.query.TableMatch;
import dev.covey.ecs.internal.schedule.PlannedSystem;
import dev.covey.ecs.internal.schedule.ScheduleRunner;
import dev.covey.ecs.internal.schedule.SystemRequirements;
import dev.covey.ecs.internal.storage.Cell;
import dev.covey.ecs.internal.storage.Location;
import dev.covey.ecs.internal.storage.Store;
import dev.covey.ecs.reflect.Trait;
import dev.covey.ecs.spi.TypeHandle;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes planned systems to a plugin. */
final class Footprints {
    private Footprints() {}

    static List<SystemFootprint> of(Stream<ScheduleRunner> schedules) {
        return schedules
                .flatMap(schedule -> schedule.plan().stream())
                .flatMap(stage -> stage.steps().stream())
                .map(Footprints::describe)
                .toList();
    }

    private static SystemFootprint describe(PlannedSystem planned) {
        SystemRequirements needs = planned.needsWithConditions();
        Access access = needs.access();
        Set<TypeHandle<?>> used = new LinkedHashSet<>(planned.usedTypes());
        Set<TypeHandle<?>> written = new LinkedHashSet<>();
        access.written(Store.class).forEach(store -> written.add(store.handle()));
        access.written(Channel.class).forEach(channel -> written.add(channel.handle()));
        needs.locals().forEach(local -> {
            used.add(local.handle());
            written.add(local.handle());
        });
        Stream<Cell> resources = access.stores()
                .filter(store -> store instanceof Cell && store.type().is(Trait.RESOURCE))
                .map(Cell.class::cast);
        return new SystemFootprint(
                planned.system().name(),
                Collections.unmodifiableSet(used),
                Collections.unmodifiableSet(written),
                Stream.concat(resources, needs.locals().stream())
                        .filter(Cell::isSaved)
                        .distinct()
                        .<SystemFootprint.Value>map(CellValue::new)
                        .toList(),
                planned.system().needs().isExclusive(),
                planned.system().needs().hasCommands(),
                access.queries().stream()
                        .<SystemFootprint.Selection>map(QuerySelection::new)
                        .toList());
    }

    private record QuerySelection(QueryState query) implements SystemFootprint.Selection {
        @Override
        public Set<TypeHandle<?>> used() {
            return query.mentioned().stream()
                    .<TypeHandle<?>>map(Store::handle)
                    .collect(Collectors.toCollection(LinkedHashSet::new));
        }

        @Override
        public Set<TypeHandle<?>> written() {
            return query.terms().stream()
                    .filter(QueryState.Term::writes)
                    .<TypeHandle<?>>map(term -> term.component().handle())
                    .collect(Collectors.toCollection(LinkedHashSet::new));
        }

        @Override
        public boolean isRows() {
            return query.drivesSimulation();
        }

        @Override
        public boolean followsLinks() {
            return query.terms().stream().anyMatch(term -> term.route() != null);
        }

        @Override
        public boolean requires(Class<?> component) {
            return query.mentioned().stream()
                    .anyMatch(each -> each.type().javaClass() == component && query.requires(each));
        }

        @Override
        public boolean contains(Entity entity) {
            TableMatch[] tables = query.matches();
            long location = query.storage().locate(entity.toBits());
            if (query.cursors().isEmpty() || location == Location.NOWHERE) {
                return query.matchAt(location) != null;
            }
            return Stream.of(tables).anyMatch(match -> match.table().id() == Location.table(location));
        }

        @Override
        public boolean allMatch(Predicate<Entity> test) {
            return query.occupiedTables().stream()
                    .flatMapToLong(table -> Arrays.stream(table.entities(), 0, table.size()))
                    .mapToObj(Entity::fromBits)
                    .allMatch(entity -> test.test(entity) || !contains(entity));
        }
    }

    private record CellValue(Cell cell) implements SystemFootprint.Value {
        @Override
        public TypeHandle<?> type() {
            return cell.handle();
        }

        @Override
        public @Nullable Object get() {
            if (cell.isPresent()) {
                return cell.type().valueType().freeze(cell.get());
            }
            // A local's cell is empty until its first use.
            return cell.type().is(Trait.RESOURCE) ? null : origin();
        }

        @Override
        public void set(Object value) {
            cell.set(cell.type().valueType().freeze(value));
        }

        @Override
        public @Nullable Object origin() {
            return cell.provenance().origin();
        }

        @Override
        public boolean isReplaced() {
            return cell.provenance().isReplaced();
        }
    }
}
