//! What this player may do. An arcade's visitors may do only what is listed here.

/// Each menu entry names the permission that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    /// The preset games, and the scores, settings and help that go with them.
    Play,
    PlayOnline,
    ChooseName,
    ChooseServer,
    Host,
    /// Any rules, and not only the presets with twists and a pace.
    SetRules,
    EditMazes,
    SaveFiles,
    ShareKeyboard,
    WatchBots,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// An arcade's visitor of whom nothing is kept but scores.
    #[default]
    Guest,
    /// An arcade's visitor who is known by an SSH key.
    Visitor,
    /// A player on their own machine, or under their own login.
    Owner,
}

#[derive(Clone, Debug, Default)]
pub struct Access {
    pub role: Role,
    /// Where those who may not choose a server play online.
    pub server: Option<String>,
}

impl Access {
    pub const OWNER: Self = Self { role: Role::Owner, server: None };

    pub fn allows(&self, permission: Permission) -> bool {
        match (self.role, permission) {
            (Role::Owner, _) | (_, Permission::Play) => true,
            (Role::Visitor, Permission::ChooseName) => true,
            (_, Permission::PlayOnline) => self.server.is_some(),
            _ => false,
        }
    }
}
