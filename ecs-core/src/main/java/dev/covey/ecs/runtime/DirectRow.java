package dev.covey.ecs.runtime;

import dev.covey.ecs.runtime.TableSlots.Slot;

/**
 * A row whose primitives are plain array elements. It is a class of its own because the JIT notes the class at each call in the mod's
 * code, which then holds no trace of the slower way. What the slots cannot do, errors included, is left to that way.
 */
final class DirectRow extends RuntimeRow {
    private final TableSlots slots;

    DirectRow(TableSlots slots, int row) {
        super(slots.terms, slots.rows, row);
        this.slots = slots;
    }

    @Override
    public boolean getBoolean(FieldHandle field) {
        Slot slot = slots.slotOf(field);
        return (slot != null && slot.component == field.owner && slot.booleans != null)
                ? slot.booleans[row]
                : super.getBoolean(field);
    }

    @Override
    public void setBoolean(FieldHandle field, boolean value) {
        Slot slot = slots.slotOf(field);
        if (slot != null && slot.stores(field) && slot.booleans != null) {
            slot.booleans[row] = value;
        } else {
            super.setBoolean(field, value);
        }
    }

    @Override
    public int getInt(FieldHandle field) {
        Slot slot = slots.slotOf(field);
        return slot != null && slot.component == field.owner && slot.ints != null
                ? slot.ints[row]
                : super.getInt(field);
    }

    @Override
    public void setInt(FieldHandle field, int value) {
        Slot slot = slots.slotOf(field);
        if (slot != null && slot.stores(field) && slot.ints != null) {
            slot.ints[row] = value;
        } else {
            super.setInt(field, value);
        }
    }

    @Override
    public long getLong(FieldHandle field) {
        Slot slot = slots.slotOf(field);
        return slot != null && slot.component == field.owner && slot.longs != null
                ? slot.longs[row]
                : super.getLong(field);
    }

    @Override
    public void setLong(FieldHandle field, long value) {
        Slot slot = slots.slotOf(field);
        if (slot != null && slot.stores(field) && slot.longs != null) {
            slot.longs[row] = value;
        } else {
            super.setLong(field, value);
        }
    }

    @Override
    public float getFloat(FieldHandle field) {
        Slot slot = slots.slotOf(field);
        return slot != null && slot.component == field.owner && slot.floats != null
                ? slot.floats[row]
                : super.getFloat(field);
    }

    @Override
    public void setFloat(FieldHandle field, float value) {
        Slot slot = slots.slotOf(field);
        if (slot != null && slot.stores(field) && slot.floats != null) {
            slot.floats[row] = value;
        } else {
            super.setFloat(field, value);
        }
    }

    @Override
    public double getDouble(FieldHandle field) {
        Slot slot = slots.slotOf(field);
        return slot != null && slot.component == field.owner && slot.doubles != null
                ? slot.doubles[row]
                : super.getDouble(field);
    }

    @Override
    public void setDouble(FieldHandle field, double value) {
        Slot slot = slots.slotOf(field);
        if (slot != null && slot.stores(field) && slot.doubles != null) {
            slot.doubles[row] = value;
        } else {
            super.setDouble(field, value);
        }
    }
}
