//! A cache that keeps what has lately been used.

use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

/// Once this many pixels have been used, all that was not among them is dropped.
const GENERATION_PIXELS: usize = 2_000_000;

pub struct Recent<K, V> {
    new: HashMap<K, Rc<V>>,
    old: HashMap<K, Rc<V>>,
    new_pixels: usize,
}

impl<K, V> Default for Recent<K, V> {
    fn default() -> Self {
        Self { new: HashMap::new(), old: HashMap::new(), new_pixels: 0 }
    }
}

impl<K: Eq + Hash, V> Recent<K, V> {
    /// `pixels` is the size of the value.
    pub fn get_or_make(&mut self, key: K, pixels: usize, make: impl FnOnce(&K) -> V) -> Rc<V> {
        if let Some(value) = self.new.get(&key) {
            return Rc::clone(value);
        }
        let value = self.old.remove(&key).unwrap_or_else(|| make(&key).into());
        if self.new_pixels > GENERATION_PIXELS {
            self.old = std::mem::take(&mut self.new);
            self.new_pixels = 0;
        }
        self.new_pixels += pixels;
        self.new.insert(key, Rc::clone(&value));
        value
    }
}
