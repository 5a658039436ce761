//! Declares an enum together with a table, so that adding a variant is one row.

/// Gives the enum a constant `ALL`, in the order of the rows, and a method that returns a
/// variant's row. The method's signature comes last.
macro_rules! enum_table {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$variant_attribute:meta])* $variant:ident => $row:expr,)*
        }
        $(#[$method_attribute:meta])*
        $method_visibility:vis fn $method:ident(self) -> $row_type:ty;
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        $(#[$attribute])*
        $visibility enum $name {
            $($(#[$variant_attribute])* $variant,)*
        }

        impl $name {
            pub const ALL: [Self; [$($name::$variant),*].len()] = [$(Self::$variant),*];

            $(#[$method_attribute])*
            $method_visibility fn $method(self) -> $row_type {
                match self {
                    $(Self::$variant => $row,)*
                }
            }
        }
    };
}
