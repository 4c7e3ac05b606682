//! The accessibility tree, made from what the elements are called.

use accesskit::{Action, Live, Node, NodeId, Toggled, TreeId, TreeUpdate};
use bevy::ecs::system::SystemParam;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::UiSystems;

use super::{Speech, is_heard};
use crate::locale::say;
use crate::platform::state::Tree;
use crate::ui::dialogs::Dialogs;
use crate::ui::interface::{Emphasis, Layer, Role, Spoken, UiControl};

/// No entity has this id, or the few million below it that the announcements take.
const LOG: u64 = u64::MAX;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, build.after(UiSystems::Layout).run_if(is_heard));
}

#[derive(SystemParam)]
struct Elements<'w, 's> {
    parts: Query<'w, 's, (Option<&'static Spoken>, Option<&'static UiControl>)>,
    children: Query<'w, 's, &'static Children>,
    places: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>),
    >,
    fields: Query<'w, 's, &'static EditableText>,
}

#[derive(Default)]
struct Gathered {
    nodes: Vec<(NodeId, Node)>,
    statuses: Vec<String>,
}

fn build(
    elements: Elements,
    layers: Query<(Entity, &Layer)>,
    window: Single<(Entity, &Window)>,
    dialogs: Res<Dialogs>,
    focus: Res<InputFocus>,
    mut speech: ResMut<Speech>,
    mut tree: ResMut<Tree>,
) {
    let (mut gathered, mut top) = (Gathered::default(), Vec::new());
    let front = if dialogs.is_open() { Layer::Dialog } else { Layer::Screen };
    for (root, &layer) in layers.iter().sort::<&Layer>() {
        if layer == front || layer == Layer::Notices {
            elements.gather(root, false, &mut top, &mut gathered);
        }
    }
    let Gathered { mut nodes, statuses } = gathered;
    speech.announce(statuses);
    let mut log = Node::new(Role::Log);
    log.set_label(&*say!("announcements"));
    for (number, words) in &speech.announced {
        let (id, mut node) = (NodeId(LOG - 1 - number), Node::new(Role::Label));
        node.set_value(words.as_str());
        node.set_live(Live::Polite);
        log.push_child(id);
        nodes.push((id, node));
    }
    top.push(NodeId(LOG));
    let (root, mut frame) = (NodeId(window.0.to_bits()), Node::new(Role::Window));
    frame.set_label(window.1.title.as_str());
    frame.set_language(crate::locale::Language::current().tag());
    frame.set_children(top);
    nodes.extend([(NodeId(LOG), log), (root, frame)]);
    let focus = focus.get().map(|entity| NodeId(entity.to_bits()));
    let focus = focus.filter(|id| nodes.iter().any(|(known, _)| known == id)).unwrap_or(root);
    tree.0 = Some(TreeUpdate { nodes, tree: None, tree_id: TreeId::ROOT, focus });
}

impl Elements<'_, '_> {
    fn children(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        self.children.get(entity).into_iter().flatten().copied()
    }

    /// The tree is flat but for dialogs. The words inside any other node are that node's to say, and
    /// the controls inside it follow it.
    fn gather(
        &self,
        entity: Entity,
        is_told: bool,
        siblings: &mut Vec<NodeId>,
        gathered: &mut Gathered,
    ) {
        let (spoken, control) = self.parts.get(entity).unwrap_or_default();
        let Some(spoken) = spoken.filter(|_| control.is_some() || !is_told) else {
            return self
                .children(entity)
                .for_each(|it| self.gather(it, is_told, siblings, gathered));
        };
        let (id, mut node) = (NodeId(entity.to_bits()), self.node(entity, spoken, control));
        if spoken.role == Role::Dialog {
            let mut content = Vec::new();
            self.children(entity).for_each(|it| self.gather(it, false, &mut content, gathered));
            node.set_children(content);
            node.set_modal();
            siblings.push(id);
            return gathered.nodes.push((id, node));
        }
        if let Some(words) = node.label().or(node.value()).filter(|words| !words.is_empty()) {
            gathered.statuses.extend((spoken.role == Role::Status).then(|| words.to_owned()));
            siblings.push(id);
            gathered.nodes.push((id, node));
        }
        self.children(entity).for_each(|it| self.gather(it, true, siblings, gathered));
    }

    /// What is written inside it, in order, apart from what other controls say.
    fn words_in(&self, entity: Entity) -> Vec<&str> {
        let words = |child: Entity| match self.parts.get(child).unwrap_or_default() {
            (_, Some(_)) => Vec::new(),
            (Some(spoken), _) if !spoken.label.is_empty() => vec![spoken.label.as_str()],
            _ => self.words_in(child),
        };
        self.children(entity).flat_map(words).collect()
    }

    fn node(&self, entity: Entity, spoken: &Spoken, control: Option<&UiControl>) -> Node {
        let mut node = Node::new(spoken.role);
        match spoken.role {
            Role::Label => node.set_value(spoken.label.as_str()),
            _ if spoken.label.is_empty() => node.set_label(self.words_in(entity).join(" ")),
            _ => node.set_label(spoken.label.as_str()),
        }
        if let Ok((size, place, clip)) = self.places.get(entity) {
            let whole = Rect::from_center_size(place.translation, size.size());
            // A page lays a real field over ours, which must not reach out of a list.
            let clip = clip.filter(|_| spoken.role == Role::TextInput);
            let Rect { min, max } = clip.map_or(whole, |it| whole.intersect(it.clip));
            node.set_bounds(accesskit::Rect::new(
                min.x.into(),
                min.y.into(),
                max.x.into(),
                max.y.into(),
            ));
        }
        let state = match (self.fields.get(entity), control) {
            (Ok(field), _) => {
                node.add_action(Action::SetValue);
                field
                    .max_characters
                    .into_iter()
                    .for_each(|most| node.set_max_numeric_value(most as f64));
                field.editor().raw_text().to_owned()
            }
            (_, Some(control)) => {
                describe(control, &mut node);
                let mut words = self.words_in(entity);
                words.retain(|&words| words != spoken.label);
                words.join(", ")
            }
            _ => return node,
        };
        // AT-SPI passes on no value that is text, so the description has it too.
        if [Role::SpinButton, Role::TextInput].contains(&spoken.role) {
            node.set_value(state.as_str());
        }
        if !state.is_empty() {
            node.set_description(state);
        }
        node
    }
}

fn describe(control: &UiControl, node: &mut Node) {
    if let Some(is_on) = control.is_on.or((control.emphasis == Emphasis::On).then_some(true)) {
        node.set_toggled(Toggled::from(is_on));
    }
    if control.disabled {
        return node.set_disabled();
    }
    for (action, is_offered) in [
        (Action::Click, control.on_press.is_some()),
        (Action::Focus, !control.skips_focus),
        (Action::Increment, control.on_adjust.is_some()),
        (Action::Decrement, control.on_adjust.is_some()),
    ] {
        if is_offered {
            node.add_action(action);
        }
    }
}
