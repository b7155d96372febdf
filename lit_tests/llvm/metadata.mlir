// RUN: nvvm-translate --split-input-file %s | FileCheck %s

#tbaa_root = #llvm.tbaa_root<id = "root">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "pair", members = {<#tbaa_type_desc, 0>, <#tbaa_type_desc, 4>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc, offset = 4>
llvm.func @test(%arg0: !llvm.ptr) {
  %0 = llvm.load %arg0 {tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
  llvm.return
}
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i32, ptr %0, align 4, !tbaa !1
// CHECK: ret void
// CHECK: !1 = !{!2, !3, i64 4}
// CHECK: !2 = !{!"pair", !3, i64 0, !3, i64 4}
// CHECK: !3 = !{!"int", !4, i64 0}
// CHECK: !4 = !{!"root"}

// -----

#tbaa_root = #llvm.tbaa_root<id = "root">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "pair", members = {<#tbaa_type_desc, 0>, <#tbaa_type_desc, 4>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc, offset = 4>
llvm.func @test(%arg0: !llvm.ptr) {
  %0 = llvm.load %arg0 {tbaa = [#tbaa_tag, #tbaa_tag]} : !llvm.ptr -> i32
  llvm.return
}
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i32, ptr %0, align 4
// CHECK: ret void

// -----

#tbaa_root = #llvm.tbaa_root<id = "root">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0, constant = true>
llvm.func @test(%arg0: !llvm.ptr) {
  %0 = llvm.load %arg0 {tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
  llvm.return
}
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i32, ptr %0, align 4, !tbaa !1
// CHECK: ret void
// CHECK: !1 = !{!2, !2, i64 0, i64 1}
// CHECK: !2 = !{!"int", !3, i64 0}
// CHECK: !3 = !{!"root"}

// -----

#tbaa_root = #llvm.tbaa_root
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "a", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
llvm.func @test(%arg0: !llvm.ptr) {
  %0 = llvm.load %arg0 {tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
  llvm.return
}
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i32, ptr %0, align 4, !tbaa !1
// CHECK: ret void
// CHECK: !1 = !{!2, !2, i64 0}
// CHECK: !2 = !{!"a", !3, i64 0}
// CHECK: !3 = distinct !{!3}

// -----

#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "domain">
#alias_scope_domain1 = #llvm.alias_scope_domain<id = "other">
#alias_scope = #llvm.alias_scope<id = distinct[1]<>, domain = #alias_scope_domain, description = "first">
#alias_scope1 = #llvm.alias_scope<id = distinct[2]<>, domain = #alias_scope_domain>
#alias_scope2 = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain1>
llvm.func @test(%arg0: !llvm.ptr) {
  %0 = llvm.load %arg0 {alias_scopes = [#alias_scope, #alias_scope1], noalias_scopes = [#alias_scope2]} : !llvm.ptr -> i32
  llvm.return
}
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i32, ptr %0, align 4, !alias.scope !1, !noalias !5
// CHECK: ret void
// CHECK: !1 = !{!2, !4}
// CHECK: !2 = distinct !{!2, !3, !"first"}
// CHECK: !3 = distinct !{!3, !"domain"}
// CHECK: !4 = distinct !{!4, !3}
// CHECK: !5 = !{!6}
// CHECK: !6 = !{!"scope", !7}
// CHECK: !7 = !{!"other"}

// -----

#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "domain">
#alias_scope = #llvm.alias_scope<id = distinct[1]<>, domain = #alias_scope_domain, description = "first">
llvm.func @test(%arg0: !llvm.ptr) {
  %0 = llvm.load %arg0 {alias_scopes = [#alias_scope, #alias_scope], noalias_scopes = []} : !llvm.ptr -> i32
  llvm.return
}
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i32, ptr %0, align 4, !alias.scope !1
// CHECK: ret void
// CHECK: !1 = !{!2, !2}
// CHECK: !2 = distinct !{!2, !3, !"first"}
// CHECK: !3 = distinct !{!3, !"domain"}

// -----

#access_group = #llvm.access_group<id = distinct[0]<>>
llvm.func @test(%arg0: !llvm.ptr) {
  %0 = llvm.load %arg0 {access_groups = [#access_group]} : !llvm.ptr -> i32
  llvm.return
}
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i32, ptr %0, align 4, !llvm.access.group !1
// CHECK: ret void
// CHECK: !1 = distinct !{}

// -----

#access_group = #llvm.access_group<id = distinct[0]<>>
#access_group1 = #llvm.access_group<id = distinct[1]<>>
llvm.func @test(%arg0: !llvm.ptr) {
  %0 = llvm.load %arg0 {access_groups = [#access_group, #access_group1]} : !llvm.ptr -> i32
  llvm.return
}
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i32, ptr %0, align 4, !llvm.access.group !1
// CHECK: ret void
// CHECK: !1 = !{!2, !3}
// CHECK: !2 = distinct !{}
// CHECK: !3 = distinct !{}

// -----

#mmra_tag = #llvm.mmra_tag<"a":"b">
llvm.func @test(%arg0: !llvm.ptr) {
  %0 = llvm.load %arg0 {llvm.mmra = #mmra_tag} : !llvm.ptr -> i32
  llvm.return
}
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i32, ptr %0, align 4, !mmra !1
// CHECK: ret void
// CHECK: !1 = !{!"a", !"b"}

// -----

#mmra_tag = #llvm.mmra_tag<"c":"d">
#mmra_tag1 = #llvm.mmra_tag<"a":"b">
llvm.func @test(%arg0: !llvm.ptr) {
  %0 = llvm.load %arg0 {llvm.mmra = [#mmra_tag, #mmra_tag1]} : !llvm.ptr -> i32
  llvm.return
}
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = load i32, ptr %0, align 4, !mmra !1
// CHECK: ret void
// CHECK: !1 = !{!2, !3}
// CHECK: !2 = !{!"c", !"d"}
// CHECK: !3 = !{!"a", !"b"}

// -----

#tbaa_root = #llvm.tbaa_root<id = "root">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "pair", members = {<#tbaa_type_desc, 0>, <#tbaa_type_desc, 4>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc, offset = 4>
llvm.func @test(%arg0: i8, %arg1: i32, %arg2: !llvm.ptr) {
  "llvm.intr.memset"(%arg2, %arg0, %arg1) <{isVolatile = false, tbaa = [#tbaa_tag]}> : (!llvm.ptr, i8, i32) -> ()
  llvm.return
}
// CHECK: define void @test(i8 %0, i32 %1, ptr %2) {
// CHECK: call void @llvm.memset.p0.i32(ptr %2, i8 %0, i32 %1, i1 false), !tbaa !1
// CHECK: ret void
// CHECK: !1 = !{!2, !3, i64 4}
// CHECK: !2 = !{!"pair", !3, i64 0, !3, i64 4}
// CHECK: !3 = !{!"int", !4, i64 0}
// CHECK: !4 = !{!"root"}

// -----

#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "domain">
#alias_scope = #llvm.alias_scope<id = distinct[1]<>, domain = #alias_scope_domain, description = "first">
llvm.func @test() {
  llvm.intr.experimental.noalias.scope.decl #alias_scope
  llvm.return
}
// CHECK: define void @test() {
// CHECK: call void @llvm.experimental.noalias.scope.decl(metadata !1)
// CHECK: ret void
// CHECK: !1 = !{!2}
// CHECK: !2 = distinct !{!2, !3, !"first"}
// CHECK: !3 = distinct !{!3, !"domain"}

// -----

#alias_scope_domain = #llvm.alias_scope_domain<id = "other">
#alias_scope = #llvm.alias_scope<id = "scope", domain = #alias_scope_domain>
llvm.func @test() {
  llvm.intr.experimental.noalias.scope.decl #alias_scope
  llvm.return
}
// CHECK: define void @test() {
// CHECK: call void @llvm.experimental.noalias.scope.decl(metadata !1)
// CHECK: ret void
// CHECK: !1 = !{!2}
// CHECK: !2 = !{!"scope", !3}
// CHECK: !3 = !{!"other"}

// -----

#access_group = #llvm.access_group<id = distinct[0]<>>
#access_group1 = #llvm.access_group<id = distinct[1]<>>
#loop_annotation = #llvm.loop_annotation<parallelAccesses = #access_group, #access_group1>
llvm.func @test(%arg0: i1) {
  llvm.br ^bb1 {loop_annotation = #loop_annotation}
^bb1:  // 2 preds: ^bb0, ^bb1
  llvm.cond_br %arg0, ^bb1, ^bb2 {loop_annotation = #loop_annotation}
^bb2:  // pred: ^bb1
  llvm.return
}
// CHECK: define void @test(i1 %0) {
// CHECK: br label %2, !llvm.loop !1
// CHECK: 2:
// CHECK: br i1 %0, label %2, label %3, !llvm.loop !1
// CHECK: 3:
// CHECK: ret void
// CHECK: !1 = distinct !{!1, !2}
// CHECK: !2 = !{!"llvm.loop.parallel_accesses", !3, !4}
// CHECK: !3 = distinct !{}
// CHECK: !4 = distinct !{}

// -----

#loop_unroll = #llvm.loop_unroll<disable = true>
#loop_annotation = #llvm.loop_annotation<unroll = #loop_unroll>
llvm.func @test(%arg0: i1) {
  llvm.br ^bb1 {loop_annotation = #loop_annotation}
^bb1:  // 2 preds: ^bb0, ^bb1
  llvm.cond_br %arg0, ^bb1, ^bb2 {loop_annotation = #loop_annotation}
^bb2:  // pred: ^bb1
  llvm.return
}
// CHECK: define void @test(i1 %0) {
// CHECK: br label %2, !llvm.loop !1
// CHECK: 2:
// CHECK: br i1 %0, label %2, label %3, !llvm.loop !1
// CHECK: 3:
// CHECK: ret void
// CHECK: !1 = distinct !{!1, !2}
// CHECK: !2 = !{!"llvm.loop.unroll.disable"}

// -----

#loop_unroll = #llvm.loop_unroll<full = true>
#loop_annotation = #llvm.loop_annotation<unroll = #loop_unroll>
llvm.func @test(%arg0: i1) {
  llvm.br ^bb1 {loop_annotation = #loop_annotation}
^bb1:  // 2 preds: ^bb0, ^bb1
  llvm.cond_br %arg0, ^bb1, ^bb2 {loop_annotation = #loop_annotation}
^bb2:  // pred: ^bb1
  llvm.return
}
// CHECK: define void @test(i1 %0) {
// CHECK: br label %2, !llvm.loop !1
// CHECK: 2:
// CHECK: br i1 %0, label %2, label %3, !llvm.loop !1
// CHECK: 3:
// CHECK: ret void
// CHECK: !1 = distinct !{!1, !2}
// CHECK: !2 = !{!"llvm.loop.unroll.full"}

// -----

#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#loop_interleave = #llvm.loop_interleave<count = 4 : i32>
#loop_licm = #llvm.loop_licm<disable = true, versioningDisable = true>
#loop_peeled = #llvm.loop_peeled<count = 4 : i32>
#loop_pipeline = #llvm.loop_pipeline<disable = true, initiationinterval = 4 : i32>
#loop_unswitch = #llvm.loop_unswitch<partialDisable = true>
#loop_distribute = #llvm.loop_distribute<disable = true, followupCoincident = #loop_annotation, followupSequential = #loop_annotation, followupFallback = #loop_annotation, followupAll = #loop_annotation>
#loop_unroll = #llvm.loop_unroll<disable = true, count = 4 : i32, runtimeDisable = true, full = true, followupUnrolled = #loop_annotation, followupRemainder = #loop_annotation, followupAll = #loop_annotation>
#loop_unroll_and_jam = #llvm.loop_unroll_and_jam<disable = true, count = 4 : i32, followupOuter = #loop_annotation, followupInner = #loop_annotation, followupRemainderOuter = #loop_annotation, followupRemainderInner = #loop_annotation, followupAll = #loop_annotation>
#loop_vectorize = #llvm.loop_vectorize<disable = true, predicateEnable = true, scalableEnable = true, width = 4 : i32, followupVectorized = #loop_annotation, followupEpilogue = #loop_annotation, followupAll = #loop_annotation>
#loop_annotation1 = #llvm.loop_annotation<disableNonforced = true, vectorize = #loop_vectorize, interleave = #loop_interleave, unroll = #loop_unroll, unrollAndJam = #loop_unroll_and_jam, licm = #loop_licm, distribute = #loop_distribute, pipeline = #loop_pipeline, peeled = #loop_peeled, unswitch = #loop_unswitch, mustProgress = true, isVectorized = true>
llvm.func @test(%arg0: i1) {
  llvm.br ^bb1 {loop_annotation = #loop_annotation1}
^bb1:  // 2 preds: ^bb0, ^bb1
  llvm.cond_br %arg0, ^bb1, ^bb2 {loop_annotation = #loop_annotation1}
^bb2:  // pred: ^bb1
  llvm.return
}
// CHECK: define void @test(i1 %0) {
// CHECK: br label %2, !llvm.loop !1
// CHECK: 2:
// CHECK: br i1 %0, label %2, label %3, !llvm.loop !1
// CHECK: 3:
// CHECK: ret void
// CHECK: !1 = distinct !{!1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37}
// CHECK: !2 = !{!"llvm.loop.disable_nonforced"}
// CHECK: !3 = !{!"llvm.loop.mustprogress"}
// CHECK: !4 = !{!"llvm.loop.isvectorized", i32 1}
// CHECK: !5 = !{!"llvm.loop.vectorize.enable", i1 false}
// CHECK: !6 = !{!"llvm.loop.vectorize.predicate.enable", i1 true}
// CHECK: !7 = !{!"llvm.loop.vectorize.scalable.enable", i1 true}
// CHECK: !8 = !{!"llvm.loop.vectorize.width", i32 4}
// CHECK: !9 = !{!"llvm.loop.vectorize.followup_vectorized", !3}
// CHECK: !10 = !{!"llvm.loop.vectorize.followup_epilogue", !3}
// CHECK: !11 = !{!"llvm.loop.vectorize.followup_all", !3}
// CHECK: !12 = !{!"llvm.loop.interleave.count", i32 4}
// CHECK: !13 = !{!"llvm.loop.unroll.disable"}
// CHECK: !14 = !{!"llvm.loop.unroll.count", i32 4}
// CHECK: !15 = !{!"llvm.loop.unroll.runtime.disable", i1 true}
// CHECK: !16 = !{!"llvm.loop.unroll.full"}
// CHECK: !17 = !{!"llvm.loop.unroll.followup_unrolled", !3}
// CHECK: !18 = !{!"llvm.loop.unroll.followup_remainder", !3}
// CHECK: !19 = !{!"llvm.loop.unroll.followup_all", !3}
// CHECK: !20 = !{!"llvm.loop.unroll_and_jam.disable"}
// CHECK: !21 = !{!"llvm.loop.unroll_and_jam.count", i32 4}
// CHECK: !22 = !{!"llvm.loop.unroll_and_jam.followup_outer", !3}
// CHECK: !23 = !{!"llvm.loop.unroll_and_jam.followup_inner", !3}
// CHECK: !24 = !{!"llvm.loop.unroll_and_jam.followup_remainder_outer", !3}
// CHECK: !25 = !{!"llvm.loop.unroll_and_jam.followup_remainder_inner", !3}
// CHECK: !26 = !{!"llvm.loop.unroll_and_jam.followup_all", !3}
// CHECK: !27 = !{!"llvm.licm.disable"}
// CHECK: !28 = !{!"llvm.loop.licm_versioning.disable"}
// CHECK: !29 = !{!"llvm.loop.distribute.enable", i1 false}
// CHECK: !30 = !{!"llvm.loop.distribute.followup_coincident", !3}
// CHECK: !31 = !{!"llvm.loop.distribute.followup_sequential", !3}
// CHECK: !32 = !{!"llvm.loop.distribute.followup_fallback", !3}
// CHECK: !33 = !{!"llvm.loop.distribute.followup_all", !3}
// CHECK: !34 = !{!"llvm.loop.pipeline.disable", i1 true}
// CHECK: !35 = !{!"llvm.loop.pipeline.initiationinterval", i32 4}
// CHECK: !36 = !{!"llvm.loop.peeled.count", i32 4}
// CHECK: !37 = !{!"llvm.loop.unswitch.partial.disable"}
