package transcript

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

type tagAt struct {
	key, value string
	line       int
}

type tags []tagAt

// value finds a tag whatever its case and spacing, and gives its value in lower case.
func (all tags) value(name string) string {
	name = usertext.Key(name)
	for _, t := range all {
		if t.key == name {
			return strings.ToLower(strings.TrimSpace(t.value))
		}
	}
	return ""
}

func (all tags) number(name string) (int64, bool) {
	n, err := strconv.ParseInt(all.value(name), 10, 64)
	return n, err == nil
}

// The tags that are kept. Others may name people.
var occasionTags = []string{"Site", "Event", "Round", "EventDate", "EventTime"}

func (all tags) occasion() (kept []Tag) {
	for _, name := range occasionTags {
		if i := slices.IndexFunc(all, func(t tagAt) bool { return t.key == usertext.Key(name) }); i >= 0 {
			kept = append(kept, Tag{name, usertext.Excerpt(strings.ReplaceAll(all[i].value, `"`, "'"))})
		}
	}
	return kept
}

// gameTag names the variant in our files. GNU Backgammon 1.07 crashes on a tag
// called Game.
const gameTag = "Nardy"

// ours reports whether the file names all its rules, as ours do.
func (d draft) ours() bool { return d.tags.value(gameTag) != "" }

// Other programs' words for our games. Backgammon is not among them: programs write
// it whatever was played, so it leaves the choice to the reader's default.
var variantNames = map[string]engine.Variant{
	"longnardy": engine.Long, "longnardi": engine.Long, "longnarde": engine.Long, "narde": engine.Long, "длинныенарды": engine.Long,
	"shortnardy": engine.Short, "короткиенарды": engine.Short, "aceydeucey": engine.AceyDeucey, "dutchbackgammon": engine.Dutch,
}

func (all tags) variant() (engine.Variant, bool) {
	for _, name := range []string{gameTag, "Game", "Variation", "Variant"} {
		key := usertext.Key(all.value(name))
		if v := cmp.Or(variantNames[key], engine.Variant(key)); v.Valid() {
			return v, true
		}
	}
	return "", false
}

// unknownVariation finds a tag that names a game which we do not have, such as Nackgammon.
func (all tags) unknownVariation() (tagAt, bool) {
	for _, tag := range all {
		key := usertext.Key(tag.value)
		standard := slices.Contains([]string{"", "backgammon", "standard", "standardbackgammon", "normal", "нарды"}, key)
		if (tag.key == "variation" || tag.key == "variant") && !standard && !cmp.Or(variantNames[key], engine.Variant(key)).Valid() {
			return tag, true
		}
	}
	return tagAt{}, false
}

type switchTag struct {
	name string
	rule *bool
}

// switches are the rules that a tag turns on or off.
func switches(r *cube.Rules) []switchTag {
	return []switchTag{
		{"Cube", &r.Cube}, {"Jacoby", &r.Jacoby}, {"Beaver", &r.Beaver}, {"Raccoon", &r.Raccoon},
		{"Starter Throws Afresh", &r.StarterThrowsAfresh}, {"No Hit And Run", &r.NoHitAndRun}, {"One From Head", &r.OneFromHead},
	}
}

var (
	onOff   = map[string]bool{"on": true, "yes": true, "true": true, "off": false, "no": false, "false": false}
	columns = []string{"left", "right"}
)

// setup reads the terms of the match.
func (d draft) setup(defaults Defaults) (s match.Setup, err error) {
	s = match.Setup{Variant: cmp.Or(defaults.Variant, engine.Short), Rules: defaults.Rules, Length: d.length, Score: d.games[0].score}
	v, named := d.tags.variant()
	if d.ours() && !named {
		return s, refuse(d.tags[0].line, "error.mat_rules")
	}
	if tag, found := d.tags.unknownVariation(); found && !d.ours() {
		return s, refuse(tag.line, "error.mat_variation", "Name", usertext.Excerpt(tag.value))
	}
	if named && v != s.Variant {
		s.Variant, s.Rules = v, cube.Rules{}
	}
	if preset := cube.Preset(d.tags.value("Rules")); slices.Contains(cube.Presets(), preset) {
		s.Rules, err = s.Variant.Rules(cube.Options{Preset: preset})
	} else if s.Rules == (cube.Rules{}) {
		s.Rules, err = s.Variant.Rules(cube.Options{})
	}
	if err != nil {
		return s, err
	}
	if d.readRules(&s.Rules); defaults.Binding && s.Variant == defaults.Variant {
		s.Rules = defaults.Rules
	}
	s.CrawfordPlayed = onOff[d.tags.value("Crawford Played")] || d.tags.value("Crawford") == "off"

	if _, err := s.Scoring(); errors.Is(err, cube.ErrScore) {
		return s, refuse(d.games[0].line, "error.mat_score")
	} else if err != nil {
		return s, refuse(d.tags[0].line, "error.mat_rules")
	}
	return s, nil
}

func (d draft) readRules(r *cube.Rules) {
	for _, tag := range switches(r) {
		if on, given := onOff[d.tags.value(tag.name)]; given {
			*tag.rule = on
		}
	}
	r.Scoring = cmp.Or(cube.Kind(d.tags.value("Scoring")), r.Scoring)
	r.Progression = cmp.Or(cube.Progression(d.tags.value("Progression")), r.Progression)
	// Programs that have no limit write 1024.
	if limit, given := d.tags.number("CubeLimit"); given && (limit != 1024 || d.ours()) {
		r.CubeCap = max(limit, 0)
	}
	if n, given := d.tags.number("Automatic Doubles"); given {
		r.AutoDoubles = int(min(max(n, 0), 62))
	}
	// Some programs write their settings for money play into a match as well.
	if r.Beaver = r.Beaver || r.Raccoon; d.length > 0 {
		r.Jacoby, r.Beaver, r.Raccoon, r.AutoDoubles = false, false, false, 0
	}
}

// ruleTags name the game, and whatever differs from its preset.
func (t Transcript) ruleTags() []Tag {
	all := []Tag{{gameTag, string(t.Variant)}, {"Rules", string(t.Rules.Preset)}}
	add := func(differs bool, name, value string) {
		if differs {
			all = append(all, Tag{name, value})
		}
	}
	add(t.Variant == engine.Short, "Variation", "Backgammon")
	preset, _ := t.Variant.Rules(cube.Options{Preset: t.Rules.Preset})
	for i, tag := range switches(&t.Rules) {
		// Other programs would assume their own habit for Jacoby.
		said := *tag.rule != *switches(&preset)[i].rule || tag.name == "Jacoby" && t.Length == 0
		add(said, tag.name, map[bool]string{true: "On", false: "Off"}[*tag.rule])
	}
	add(t.Rules.Scoring != preset.Scoring, "Scoring", string(t.Rules.Scoring))
	add(t.Rules.Progression != preset.Progression, "Progression", string(t.Rules.Progression))
	add(t.Rules.CubeCap > 0, "CubeLimit", strconv.FormatInt(t.Rules.CubeCap, 10))
	add(t.Rules.AutoDoubles > 0, "Automatic Doubles", strconv.Itoa(t.Rules.AutoDoubles))
	add(t.CrawfordPlayed, "Crawford Played", "On")
	add(t.Variant == engine.American || !t.Variant.HasBoard(), "Lot", columns[t.Lot])
	return all
}
