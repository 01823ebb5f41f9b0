package snippet

import (
	"bytes"
	"go/ast"
	"slices"
	"strings"
)

// This file decides which declaration a name means when the shipped packages, the user's own
// and the solution's block could each supply it. The block may hold the only copy of one.

// shippedPackages are the directories that come with Grundy. Any other is the user's own.
var shippedPackages = []string{"count", "fastio", "game"}

// ownDivider stands in a block above the declarations from the user's own packages.
const ownDivider = "// The rest is from your own packages."

// A block with this line has no divider. There, an exported name is the user's unless it is one of undividedNames.
const undividedLine = "//lint:file-ignore U1000 A type is copied with all its methods."

var undividedNames = strings.Fields(`BallGameStrategy BallGameWins Binomials BipartiteGeographyOutcomes BipartiteGeographyWinningMove BlackboardCount
	BlackboardSum BlackboardWinningMove BlackboardWins CoinGridGrundy CoinGridWinningMove CoinsGrundy CoinsWinningMove
	DAGGrundy DAGGrundyCompact DAGWinningMove DequeBestMove DequeScore Dyadic EuclidWinningMove EuclidWins
	FibonacciNimWinningMove FibonacciNimWins FindPeriod FindRecurrence GeographyOutcomes GeographyWinningMove
	GeometricSum Graph GrundySearch GrundyTable HackenbushGrundy HackenbushWinningMove InverseWalshHadamard
	LoopyOutcome LoopyOutcomes LoopyScore LoopyScores LoopyWinningMove Mex MisereNimWinningMove MisereNimWins
	MockTurtlesGrundy MockTurtlesWinningMove Modulus MooreNimLosingTable MooreNimWinningMove MooreNimWins Move
	MovesToGrundy NewBallGameStrategy NewBinomials NewDyadic NewGraph NewGrundySearch NewMisereSearch NewModulus
	NewOutcomeSearch NewPartisanSearch NewReader NewScoreSearch NewWriter NimInverse NimLosingPosition NimPower
	NimProduct NimSqrt NimSum NimWinningMove NimWinningMoves NimWins OctalGrundy OctalPeriod OctalPeriodWhile
	OctalWinningMove Options Outcome OutcomeDraw OutcomeLose OutcomeSearch OutcomeWin PartisanSearch
	PartisanWinningMove PartisanWins Period Player PlayerLeft PlayerRight RangeNimGrundy RangeNimWinningMove
	RangeNimWins Reader RecurrenceTerm RedBlueStalk RedBlueTree RedBlueWinningMove Rule RulerGrundy RulerWinningMove
	ScoreSearch SimplestBetween SimplestNumber SmithGrundy SmithSum SmithValue SmithWinningMove SparseStaircase
	StaircaseGrundy StaircaseWinningMove StaircaseWinningMoves StaircaseWins SubtractionGrundy SubtractionPeriod
	SubtractionWinningMove SumGrundy SumWinningMove SumWinningMoves WalshHadamard Writer WythoffWinningMove WythoffWins
	XorBasis XorConvolution XorConvolutionInPlace XorPower ZeroXorCount ZeroXorLists ZeroXorTable`)

// blockPackage indexes the declarations in a solution's block, as if they were a snippet package.
func (l *Library) blockPackage(s *solution) *libPackage {
	pkg := newPackage("")
	if s.block == nil {
		return pkg
	}
	file := newFile(pkg, s.filename, s.syntax)
	text := s.src[s.block.start:s.block.end]
	undivided, divider := bytes.Contains(text, []byte(undividedLine)), bytes.Index(text, []byte(ownDivider))
	for _, node := range s.syntax.Decls {
		if !s.inBlock(node) || len(describe(node).names) == 0 {
			continue
		}
		d := l.addDecl(file, s.src, node)
		d.kept = true
		if name := d.typeOrName(); undivided {
			d.own = ast.IsExported(name) && !slices.Contains(undividedNames, name)
		} else {
			d.own = divider >= 0 && s.offset(node.Pos()) > s.block.start+divider
		}
	}
	l.traceStartUp(pkg)
	return pkg
}

// typeOrName returns the receiver of a method, and otherwise the first name declared.
func (d declared) typeOrName() string {
	if d.receiver != "" {
		return d.receiver
	}
	return d.names[0].Name
}

// declaring returns the library's declarations of name: the user's own, or else the shipped ones.
func (l *Library) declaring(name string, own bool) []*decl {
	return slices.DeleteFunc(slices.Clone(l.byName[name]), func(d *decl) bool { return d.own != own })
}

// find returns what a name in the contestant's code may mean: several declarations only if packages share the name.
// A name keeps the origin that it has in the block, and otherwise the user's packages win.
func (p *plan) find(name string) []*decl {
	own, shipped := p.lib.declaring(name, true), p.lib.declaring(name, false)
	old := p.solution.kept.byName[name]
	choices := [][]*decl{own, shipped}
	switch chosen := p.solution.qualified[name]; {
	case old != nil && p.frozen:
		return []*decl{old}
	case chosen != nil:
		return []*decl{chosen}
	case old != nil && old.own:
		choices = [][]*decl{own, {old}}
	case old != nil:
		choices = [][]*decl{shipped, own, {old}}
	}
	for _, found := range choices {
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// resolve returns what a name means inside d, or nil.
func (p *plan) resolve(d *decl, name string) *decl {
	old := p.solution.kept.byName[name]
	switch {
	case old != nil && p.frozen:
		return old
	case !d.kept:
		return d.file.pkg.byName[name]
	case old == nil:
		if shipped := p.lib.declaring(name, false); len(shipped) > 0 {
			return shipped[0]
		}
		return nil
	}
	// In another package of the user's, the same name may be something else.
	if found := p.find(name)[0]; !found.own || found.text == old.text {
		return found
	}
	return old
}

// methodsOf returns the methods of the type name, which d declares: those beside d, and any that only the other side has.
func (p *plan) methodsOf(d *decl, name string) []*decl {
	methods, others := d.file.pkg.methods[name], p.solution.kept.methods[name]
	if shipped := p.lib.declaring(name, false); d.kept && !d.own && len(shipped) > 0 {
		others = shipped[0].file.pkg.methods[name]
	}
	if p.frozen && !d.kept {
		methods, others = others, methods
	}
	lacking := slices.DeleteFunc(slices.Clone(others), func(other *decl) bool {
		return slices.ContainsFunc(methods, func(m *decl) bool { return m.title() == other.title() })
	})
	return slices.Concat(methods, lacking)
}
